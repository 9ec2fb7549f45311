# A cow elk, 1.3 m at the shoulder: the bull without his antlers, and with a lighter neck.
# Lengths are in the bull's metres, before `scale`. Proportions are estimates.
format: 2
like: elk
about: a cow elk
scale: 0.867
mass: 350

sizes: {neck-angle: 52, head: 0.45, skull: 0.265, snout: 0.15, ear: 0.4, ear-width: 0.16, ear-angle: 50,
  cannon: 1.28 bone, quarter: 1.05 haunch, withers-rise: 0.02, keel-z: 0.875, groin-z: 0.96, lit-hoof: hoof,
  pinna: ear-width, pinna-y: 0.95 ear-y, lit-snout: 1.18 snout}

# With no antlers to balance, she carries her head higher.
gaits:
  walk: {lift: {fore: 0.24}, crest: {fore: 0.5}, pose: {neck: 44, head: {mean: -26}}}
  gallop: {pose: {neck: {mean: 38, swing: 5, peak: 0.1}, fore.forward: 0.04, hind.forward: -0.08}}

colours: {coat: ["#af875f", "#957752"], mane: ["#af5f00", "#4e3720"], face: ["#af875f", "#644a2c"], knee: "#553e28"}

body:
  neck: {points: [[neck, 0.54, 0, 1.23], crest, [+head, 0, 0, -0.02]], radius: [0.23, 0.15, 0.1],
    lit: {points: [[chest, 0.45, 0, 1.16], [+crest, -0.07, 0, -0.03], [+head, -0.01, 0, -0.01]], radius: [0.28, 0.18, 0.122], width: 0.72}}
  eye-L: {lit: {radius: 0.068 lit-skull, width: 3.9}}
  muzzle: {opacity: 0.75}
  withers: ~
  nape: ~
  dewlap: ~
  ruff: {detail: lit, points: [[neck, 0.6, 0, 1.14], [+crest, -0.04, 0, -0.08], [+head, -0.06, 0, -0.06]], radius: [0.15, 0.135, 0.075],
    fringe: 0.04}
  shading: {parts: {spine: {radius: [0.3, 0.36], colour: mane}}}
  antlers: ~
