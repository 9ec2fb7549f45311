format: 2
like: cat
body: {modelling: {parts: {brisket: {beat: 0}, triceps-L: {beat: 0}}},
  muscles: {parts: {girth: {beat: 0}, flank: {beat: 0}}}, haunches: {parts: {flank-L: {beat: 0}}},
  palate: {beat: 0}, whisker-pad-L: {beat: 0}, tabby: {parts: {spine: {beat: 0},
  shoulder-L: {beat: 0}, spectacle-L: {beat: 0}}}, socks: {parts: {tail-tip: {beat: 0}}}}
