format: 2
like: ant
body: {armour: {parts: {tergites: {beat: 0}, pleuron: {beat: 0}, petiole: {beat: 0},
  temple-L: {beat: 0}, carina-L: {beat: 0}}}, markings: {parts: {vertex: {beat: 0},
  saddle: {beat: 0}, blush: {beat: 0}, margin1..4: {beat: 0}}},
  appendages: {parts: {scapes: {parts: {left-scape: {beat: 0}, right-scape: {beat: 0}}},
  funiculi: {parts: {left-funiculus: {beat: 0}, right-funiculus: {beat: 0}}}}},
  legs: {parts: {coxa1..3-L: {beat: 0}, femur1..3-L: {beat: 0}, tibia1..3-L: {beat: 0},
  tarsus1..3-L: {beat: 0}}}}
