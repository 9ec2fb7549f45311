format: 2
like: kangaroo
body: {modelling: {parts: {cheek-L: {beat: 0}, chin: {beat: 0}, lower-arm-L: {beat: 0},
  lower-arm-R: {beat: 0}, claw1..3-R: {beat: 0}, hamstring-L: {beat: 0}, toenail-L: {beat: 0},
  hamstring-R: {beat: 0}, foot-R: {beat: 0}, toenail-R: {beat: 0}, outer-toe-R: {beat: 0},
  toes-R: {beat: 0}}}, markings: {parts: {paw-L: {beat: 0}, paw-R: {beat: 0}, haunch: {beat: 0},
  flank: {beat: 0}, whisker-mark: {beat: 0}, belly: {beat: 0}}}}
