# A cow elk, 1.3 m at the shoulder: the bull without his antlers, and with a lighter neck.
# Lengths are in the bull's metres, before `scale`. Proportions are estimates.
format: 2
like: elk
about: a cow elk
scale: 0.867
mass: 350

sizes: {neck-angle: 52, head: 0.45, skull: 0.265, snout: 0.15, ear: 0.4, ear-width: 0.16, ear-angle: 50, pinna-z: 1.05 ear-z}

# With no antlers to balance, she carries her head higher.
gaits:
  walk: {pose: {neck: 44}}
  gallop: {pose: {neck: {mean: 38, swing: 5, peak: 0.1}}}

colours: {coat: ["#af875f", "#886c4c"], mane: ["#af5f00", "#4a3624"]}

body:
  neck: {points: [[neck, 0.54, 0, 1.23], crest, [+head, 0, 0, -0.02]], radius: [0.23, 0.15, 0.1],
    lit: {points: [[chest, 0.42, 0, 1.25], [+crest, -0.03, 0, 0], [+head, -0.01, 0, -0.01]], radius: [0.26, 0.145, 0.095], width: 0.7}}
  withers: ~
  nape: ~
  dewlap: ~
  ruff: {points: [[neck, 0.6, 0, 1.17], [+crest, 0, 0, -0.045], [+head, -0.04, 0, -0.07]], radius: [0.17, 0.125, 0.07], fringe: 0.06}
  shading: {parts: {spine: ~, forehead: ~}}
  antlers: ~
