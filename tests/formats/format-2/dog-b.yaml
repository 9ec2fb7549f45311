format: 2
like: dog
body: {haunch-L: {parts: {lap: {beat: 0}, arm-L: {beat: 0}}}, elbow-L: {parts: {breast: {beat: 0},
  apron: {beat: 0}}}, modelling: {parts: {triceps-L: {beat: 0}, flank-L: {beat: 0}}},
  face: {parts: {brow-L: {beat: 0}, jowls: {beat: 0}, palate: {beat: 0}}},
  muscles: {parts: {hamstring-L: {beat: 0}, flexor-L: {beat: 0}}},
  markings: {parts: {tan: {beat: 0}, cheeks: {beat: 0}, shoulders: {beat: 0}, belly: {beat: 0},
  shawl: {beat: 0}, throat: {beat: 0}, gape: {beat: 0}, whisker-pad: {beat: 0}}}, tag: {beat: 0},
  ear-fold-L: {beat: 0}, paws: {parts: {fore-paw-L: {beat: 0}, hind-paw-L: {beat: 0},
  toes: {parts: {fore-toe1..3-L: {beat: 0}, hind-toe1..3-L: {beat: 0}}}}}}
