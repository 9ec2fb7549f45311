format: 2
like: gull
body: {belly: {beat: 0}, crop: {beat: 0}, nostril: {beat: 0}, gape-line: {beat: 0},
  rectrices-L: {beat: 0}, closed-tail-L: {beat: 0},
  flight-feathers: {parts: {primary1..4-L: {beat: 0}, secondaries-L: {beat: 0}}}, arm-L: {beat: 0},
  apical-spots-L: {beat: 0}, tertials-L: {beat: 0}, toes-L: {beat: 0}}
