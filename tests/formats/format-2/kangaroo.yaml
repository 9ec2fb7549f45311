format: 2
like: kangaroo
body: {trunk: {beat: 0}, bib: {beat: 0}, neck: {beat: 0}, head: {beat: 0}, eye-L: {beat: 0}, nose: {beat: 0},
  ear-L: {beat: 0}, tail: {beat: 0}, arm-L: {beat: 0}, leg-L: {beat: 0}, sole-L: {beat: 0}, modelling: {
    parts: {thigh-L: {beat: 0}, shoulder-L: {beat: 0}, foot-L: {beat: 0}, toes-L: {beat: 0}}}}
