format: 2
like: giraffe
body: {eye-ring: {beat: 0}, modelling: {parts: {withers: {beat: 0}, lip: {beat: 0}, boss: {beat: 0},
  thigh-L: {beat: 0}, heel-L: {beat: 0}}}, muscles: {parts: {cheek: {beat: 0}}}, saddle: {beat: 0},
  inner-ear-L: {beat: 0}, tear: {beat: 0}, mouth: {beat: 0}}
