format: 2
like: dog
body: {barrel: {beat: 0}, neck: {beat: 0}, head: {beat: 0}, muzzle: {beat: 0}, jaw: {beat: 0}, eye-L: {beat: 0},
  nose: {beat: 0}, ear-L: {parts: {flap-L: {beat: 0}, leather-L: {beat: 0}}}, tail: {beat: 0}, foreleg-L: {
    beat: 0}, hindleg-L: {beat: 0}, modelling: {parts: {withers: {beat: 0}, brisket: {beat: 0}, blade-L: {
        beat: 0}, heel-L: {beat: 0}}}, paws: {parts: {fore-toe1..3-L: {beat: 0}, hind-toe1..3-L: {beat: 0}}},
  flews-L: {beat: 0}, collar: {beat: 0}, bib: {beat: 0}, tongue: {beat: 0}, lolling: {beat: 0}}
