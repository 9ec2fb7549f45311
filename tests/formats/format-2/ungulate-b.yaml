format: 2
like: ungulate
body: {eye-ring: {beat: 0}, nose: {parts: {nostrils: {beat: 0}}},
  muscles: {parts: {shoulder: {beat: 0}}}, modelling: {parts: {lip: {beat: 0},
  flank-fold-L: {beat: 0}}}}
