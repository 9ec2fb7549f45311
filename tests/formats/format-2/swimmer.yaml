format: 2
like: swimmer
body: {person: {parts: {trunk: {beat: 0}, neck: {beat: 0}, head: {beat: 0}, arm-L: {beat: 0}, leg-L: {beat: 0},
      modelling: {parts: {nose: {beat: 0}, chin: {beat: 0}, ear-L: {beat: 0}, thumb-L: {beat: 0}, biceps-L: {
            beat: 0}, seat-L: {beat: 0}, shoulders: {beat: 0}}}}}, trunks: {beat: 0}, cap: {beat: 0},
  goggle-L: {beat: 0}, goggles: {parts: {lens-L: {beat: 0}, strap-L: {beat: 0}}}}
