# A cow elk, 1.3 m at the shoulder: the bull without his antlers, and with a lighter neck.
# Lengths are in the bull's metres, before `scale`. Proportions are estimates.
format: 2
like: elk
about: a cow elk
scale: 0.867
mass: 350

sizes: {neck-angle: 52, head: 0.45, skull: 0.265, snout: 0.15, ear: 0.4, ear-width: 0.16, ear-angle: 50}

# With no antlers to balance, she carries her head higher.
gaits:
  walk: {pose: {neck: 44}}
  gallop: {pose: {neck: {mean: 38, swing: 5, peak: 0.1}}}

body:
  neck: {points: [[neck, 0.54, 0, 1.23], crest, [+head, 0, 0, -0.02]], radius: [0.23, 0.15, 0.1]}
  withers: ~
  ear-L: {lit: {points: [ear-L, [+ear-L, 0.25 ear-x, 0.25 ear-y, 0.25 ear-z], [0.42 ear-x, 0.42 ear-y, 0.42 ear-z], [0.62 ear-x, 0.62 ear-y, 0.62 ear-z]]}}
  nape: ~
  dewlap: ~
  ruff: {points: [[neck, 0.58, 0, 1.18], [+crest, 0, 0, -0.04], [+head, -0.04, 0, -0.06]], radius: [0.2, 0.155, 0.09], fringe: 0.09}
  antlers: ~
