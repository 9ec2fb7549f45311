# A doe, 0.9 m at the shoulder: slight, with a short face, great ears, a white throat and a white
# flag of a tail. Lengths are in the bull elk's metres, before `scale`. Proportions are estimates.
format: 2
like: elk
about: a doe
habitat: woodland
scale: 0.6
mass: 270
herd: {companion: doe, young: doe, fleeing: stot}

sizes:
  height: 1.46
  leg: 0.88
  waist: 0.44
  haunch: 0.52
  bone: 0.058
  neck-angle: 52
  head: 0.39
  skull: 0.26
  snout: 0.125
  ear: 0.38
  ear-width: 0.18
  ear-angle: 50
  tail: 0.38
  tail-angle: -62

gaits:
  walk: {pose: {neck: 48, head: {mean: -26, swing: 6, cycles: 2, peak: 0.125}}}
  trot: {pose: {neck: 52}}
  gallop: {pose: {neck: {mean: 42, swing: 5, peak: 0.1}}}
  bound: {pose: {neck: {mean: 48, swing: 5, peak: 0.1}}}

# Its head is short, so it reaches further down for the grass.
postures:
  graze: {pose: {neck: -35}}

colours:
  coat: ["#d7875f", "#906a48"]
  face: ["#d7875f", "#8e6c4c"]
  shank: ["#af875f", "#86623e"]
  back: "#5c402a"
  rump: ["#bcbcbc", "#e0d8c8"]

body:
  barrel: {underside: ~}
  neck:
    points: [[neck, 0.52, 0, 1.24], [+crest, 0, 0, 0], [+head, 0, 0, -0.02]]
    radius: [0.19, 0.115, 0.095]
    colour: coat
    texture: plain
    lit: {radius: [0.23, 0.135, 0.1]}
  withers: ~
  nape: ~
  dewlap: ~
  ruff: ~
  jaw: {underside: rump}
  rump: {points: [[hips, -0.84, 0, 1.1]], radius: 0.16, width: 1.1, lit: {radius: 0.22}}
  bib: {form: patch, points: [[+crest, 0.1, 0, -0.12]], radius: 0.11, width: 1.2, colour: rump, texture: pale, blur: 0.5}
  tail:
    points: [dock, [+dock, -0.55 tail, 0, 0], tail]
    radius: [0.05, 0.085, 0.04]
    width: 1.3
    outline: true
    texture: solid
  eye-L: {lit: {radius: 0.092 skull}}
  muzzle: {opacity: 0.9}
  saddle: {detail: lit, form: patch, points: [[hips, -0.55, 0, 1.5], [chest, 0.3, 0, 1.52]], radius: 0.27, reach: 0.2, blur: 1, opacity: 0.7, colour: back}
  modelling: {parts: {hump: ~, belly: {underside: "#d8ccb4"}, brisket: {colour: coat}, heel-L: {colour: coat}, knobs: {colour: shank}}}
  antlers: ~
