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
  shank: ["#af875f", "#765434"]
  back: "#5c402a"
  rump: ["#bcbcbc", "#e0d8c8"]

body:
  barrel: {underside: ~, lit: {underside: "#b8a080"}}
  neck:
    points: [[neck, 0.52, 0, 1.24], [+crest, 0, 0, 0], [+head, 0, 0, -0.02]]
    radius: [0.19, 0.115, 0.095]
    colour: coat
    texture: plain
    lit: {radius: [0.21, 0.12, 0.095], width: 0.78}
  withers: ~
  nape: ~
  dewlap: ~
  ruff: ~
  head: {lit: {points: [[+head, 0.025, 0, 0.02], [0.115, 0, 0.026], [0.28, 0, 0.014], [0.385, 0, 0.008]], radius: [0.122, 0.114, 0.072, 0.056]}}
  jaw: {underside: rump, lit: {points: [[+jaw, 0, 0, 0.03], [0.17, 0, 0.036], [+chin, 0.05, 0, 0.02]], radius: [0.1, 0.05, 0.033]}}
  brow: {radius: 0.052}
  mouth: {points: [[+head, 0.44, 0, -0.026], [0.39, 0, -0.033], [0.32, 0, -0.036]]}
  nose: {parts: {pad: {points: [[+head, 0.435, 0, 0.018], [0.4, 0, 0.042]], radius: [0.032, 0.02], reach: 0.024}}}
  rump: {points: [[hips, -0.84, 0, 1.1]], radius: 0.16, width: 1.1,
    lit: {points: [[hips, -0.79, 0, 1.26], [-0.76, 0, 1.04]], radius: [0.18, 0.16], blur: 0.45}}
  bib: {form: patch, points: [[+crest, 0.1, 0, -0.12]], radius: 0.11, width: 1.2, colour: rump, texture: pale, blur: 0.5}
  tail:
    points: [dock, [+dock, -0.55 tail, 0, 0], tail]
    radius: [0.05, 0.085, 0.04]
    width: 1.3
    outline: true
    texture: solid
    lit: {points: [[+dock, 0.05, 0, -0.05], [-0.1, 0, 0], [-0.27, 0, -0.01]], radius: [0.05, 0.052, 0.015], width: 1.35,
      texture: shaggy, fringe: 0.1, colour: coat, tip: rump}
  foreleg-L: {lit: {radius: [0.14, 0.1, 0.034, 0.028, 0.031]}}
  hindleg-L: {lit: {radius: [0.2, 0.155, 0.039, 0.03, 0.031]}}
  eye-L: {lit: {radius: 0.09 skull, lids: 0.55}}
  muzzle: {points: [[+head, 0.375, 0, -0.03]], opacity: 0.8}
  saddle: {detail: lit, form: patch, points: [[hips, -0.55, 0, 1.5], [chest, 0.3, 0, 1.52]], radius: 0.27, reach: 0.2, blur: 1, opacity: 0.7, colour: back}
  modelling: {parts: {brisket: {colour: coat}, heel-L: {colour: coat}, knobs: {colour: shank}}}
  antlers: ~
