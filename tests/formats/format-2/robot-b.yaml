format: 2
like: robot
body: {machine: {parts: {fittings: {parts: {gasket: {beat: 0}, hinge-cap-L: {beat: 0},
  breastplate: {beat: 0}, grille: {beat: 0}, fore-bulkhead: {beat: 0}, hind-bulkhead: {beat: 0},
  keel: {beat: 0}, axle: {beat: 0}, socket: {beat: 0}, lights: {parts: {headlamp: {beat: 0}}},
  seams: {parts: {upper-arm-L: {beat: 0}, thigh-L: {beat: 0}}}, microphone-L: {beat: 0},
  whisker1..3: {beat: 0}}}}}}
