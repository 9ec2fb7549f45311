# A cow elk, 1.3 m at the shoulder: the bull without his antlers, and with a lighter neck.
# Lengths are in the bull's metres, before `scale`. Proportions are estimates.
format: 2
like: elk
about: a cow elk
scale: 0.867
mass: 350

sizes: {neck-angle: 52, head: 0.45, skull: 0.265, snout: 0.15, ear: 0.4, ear-width: 0.16, ear-angle: 50,
  cannon: 1.2 bone, quarter: 1.04 haunch, pinna: 1.15 ear-width, pinna-y: ear-y, pinna-z: 1.15 ear-z,
  lit-head: 1.1 head, lit-skull: 1 skull, lit-snout: 1.1 snout}

# With no antlers to balance, she carries her head higher.
gaits:
  walk: {lift: {fore: 0.24}, crest: {fore: 0.5}, pose: {neck: 44, head: {mean: -26}}}
  gallop: {pose: {neck: {mean: 38, swing: 5, peak: 0.1}}}

colours: {coat: ["#af875f", "#8c6e4a"], mane: ["#af5f00", "#503822"], face: ["#af875f", "#6a4e32"]}

body:
  neck: {points: [[neck, 0.54, 0, 1.23], crest, [+head, 0, 0, -0.02]], radius: [0.23, 0.15, 0.1],
    lit: {points: [[chest, 0.4, 0, 1.2], [+crest, -0.03, 0, 0], [+head, -0.01, 0, -0.01]], radius: [0.25, 0.16, 0.115], width: 0.72}}
  eye-L: {lit: {radius: 0.07 lit-skull, width: 3.9}}
  muzzle: {opacity: 0.75}
  withers: ~
  nape: ~
  dewlap: ~
  ruff: {detail: lit, points: [[neck, 0.56, 0, 1.2], [+crest, -0.02, 0, -0.025], [+head, -0.04, 0, -0.06]], radius: [0.15, 0.125, 0.075],
    fringe: 0.03, tip: mane}
  shading: {parts: {cape: {radius: [0.2, 0.36, 0.38, 0.28], opacity: 0.8}}}
  antlers: ~
