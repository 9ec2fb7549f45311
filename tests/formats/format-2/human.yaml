format: 2
like: human
body: {trunk: {beat: 0}, seat: {beat: 0}, neck: {beat: 0}, head: {beat: 0}, eye-L: {beat: 0}, arm-L: {beat: 0},
  leg-L: {beat: 0}, foot-L: {beat: 0}, caricature: {parts: {skull: {beat: 0}, limb-L: {beat: 0}, shirt: {
        beat: 0}}}, face: {parts: {nose: {beat: 0}, ear-L: {beat: 0}, chin: {beat: 0}, mouth-L: {beat: 0},
      brow-L: {beat: 0}, palm-L: {beat: 0}, thumb-L: {beat: 0}, finger1..4-L: {beat: 0}, forearm-L: {
        beat: 0}}}, calf-L: {beat: 0}, sleeve-L: {beat: 0}, cuff-L: {beat: 0}, hem: {beat: 0}, crown: {
    beat: 0}, hair: {beat: 0}, pate: {beat: 0}, trainer: {parts: {vamp-L: {beat: 0}, welt-L: {beat: 0},
      laces-L: {beat: 0}}}, bobble: {beat: 0}, ski-L: {beat: 0}, pole-L: {beat: 0}, boot-L: {beat: 0},
  blade-L: {beat: 0}}
