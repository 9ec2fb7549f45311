format: 2
like: cat
body: {barrel: {beat: 0}, neck: {beat: 0}, head: {beat: 0}, muzzle: {beat: 0}, jaw: {beat: 0}, eye-L: {beat: 0},
  nose: {beat: 0}, ear-L: {beat: 0}, tail: {beat: 0}, foreleg-L: {beat: 0}, hindleg-L: {beat: 0}, inner-ear-L: {
    beat: 0}, modelling: {parts: {withers: {beat: 0}, brisket: {beat: 0}, blade-L: {beat: 0}, heel-L: {
        beat: 0}}}, paws: {parts: {fore-toe1..3-L: {beat: 0}, hind-toe1..3-L: {beat: 0}}}, pupil-L: {
    beat: 0}, whiskers: {parts: {whisker-L: {beat: 0}, whisker1..2-L: {beat: 0}}}, breeches-L: {beat: 0},
  flank-L: {beat: 0}, cheek-L: {beat: 0}, socks: {parts: {fore-sock-L: {beat: 0}, hind-sock-L: {beat: 0}}},
  bib: {beat: 0}}
