format: 2
like: elephant
body: {barrel: {beat: 0}, neck: {beat: 0}, head: {beat: 0}, jaw: {beat: 0}, eye-L: {beat: 0}, ear-L: {beat: 0},
  tail: {beat: 0}, foreleg-L: {beat: 0}, hindleg-L: {beat: 0}, modelling: {parts: {withers: {beat: 0},
      blade-L: {beat: 0}}}, trunk: {beat: 0}, tusk-L: {beat: 0}, soles: {parts: {fore-sole-L: {beat: 0},
      hind-sole-L: {beat: 0}}}, nails: {parts: {fore-nail1..3-L: {beat: 0}, hind-nail1..3-L: {beat: 0}}}}
