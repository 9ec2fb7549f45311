# A cow elk, 1.3 m at the shoulder: the bull without his antlers, and with a lighter neck.
# Lengths are in the bull's metres, before `scale`. Proportions are estimates.
format: 2
like: elk
about: a cow elk
scale: 0.867
mass: 350

sizes: {neck-angle: 52, head: 0.45, skull: 0.265, snout: 0.15, ear: 0.4, ear-width: 0.16, ear-angle: 50,
  cannon: 1.28 bone, quarter: 1.08 haunch, hump: 0.02, keel-z: leg - 0.07 depth, groin-z: leg + 0.03 depth, claw: hoof,
  pinna: 1.02 ear-width, pinna-x: 0.95 ear-x, pinna-y: 0.98 ear-y, pinna-z: 1.1 ear-z, lit-head: 1.08 head, lit-skull: 1.08 skull, lit-snout: 1.24 snout}

# With no antlers to balance, she carries her head higher.
gaits:
  walk: {lift: {fore: 0.24}, crest: {fore: 0.5}, pose: {neck: 44, head: {mean: -26}}}
  gallop: {pose: {neck: {mean: 38, swing: 5, peak: 0.1}}}

colours: {coat: ["#af875f", "#957852"], mane: ["#af5f00", "#46321f"], face: ["#af875f", "#5e472f"]}

body:
  neck: {points: [[neck, 0.54, 0, 1.23], crest, [+head, 0, 0, -0.02]], radius: [0.23, 0.15, 0.1],
    lit: {points: [[chest, 0.45, 0, 1.16], [+crest, -0.07, 0, -0.03], [+head, -0.01, 0, -0.01]], radius: [0.28, 0.18, 0.122], width: 0.72}}
  eye-L: {lit: {radius: 0.068 lit-skull, width: 3.9}}
  muzzle: {opacity: 0.75}
  withers: ~
  nape: ~
  dewlap: ~
  ruff: {detail: lit, points: [[neck, 0.6, 0, 1.14], [+crest, -0.04, 0, -0.08], [+head, -0.06, 0, -0.06]], radius: [0.15, 0.135, 0.075]}
  shading: {parts: {cape: {radius: [0.2, 0.36, 0.38, 0.28], opacity: 0.8}}}
  antlers: ~
