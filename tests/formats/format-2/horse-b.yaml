format: 2
like: horse
body: {eye-ring: {beat: 0}, gaskin-L: {beat: 0}, mealy: {beat: 0},
  modelling: {parts: {withers: {beat: 0}, jowl: {beat: 0}, lip: {beat: 0},
  nostril-wings: {beat: 0}}}, muscles: {parts: {cheek: {beat: 0}, face: {beat: 0},
  jugular: {beat: 0}, flank: {beat: 0}, triceps-L: {beat: 0}, quarter-L: {beat: 0},
  hamstring-L: {beat: 0}, extensor-L: {beat: 0}}}}
