format: 2
like: swimmer
body: {person: {parts: {modelling: {parts: {jaw-L: {beat: 0}, deltoid-L: {beat: 0},
  sleeve-L: {beat: 0}, latissimus-L: {beat: 0}, collar: {beat: 0}, calf-L: {beat: 0},
  ball-L: {beat: 0}, toes-L: {beat: 0}}}, muscles: {parts: {gusset-L: {beat: 0}, badge: {beat: 0},
  shin-L: {beat: 0}}}}}, trunks-hem-L: {beat: 0}, trunks-stripe-L: {beat: 0},
  goggles: {parts: {cap-stripe: {beat: 0}}}}
