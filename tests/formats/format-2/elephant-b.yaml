format: 2
like: elephant
body: {pinna: {parts: {blade-L: {beat: 0}, lobe-L: {beat: 0}, helix-L: {beat: 0}}},
  folds: {parts: {rings: {beat: 0}, wrist-L: {beat: 0}, knee-L: {beat: 0}, girth: {beat: 0},
  flank: {beat: 0}}}, frame: {parts: {spine: {beat: 0}, scapula-L: {beat: 0},
  hamstring-L: {beat: 0}, brow-L: {beat: 0}, cheekbone-L: {beat: 0}}}, mud: {beat: 0}}
