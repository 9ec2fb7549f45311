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
  coat: ["#d7875f", "#846444"]
  face: ["#d7875f", "#82664a"]
  shank: ["#af875f", "#705234"]
  back: "#443222"
  belly: "#c8b898"
  rump: ["#bcbcbc", "#e0d8c8"]

body:
  barrel: {underside: ~, lit: {underside: belly}}
  neck:
    points: [[neck, 0.52, 0, 1.24], [+crest, 0, 0, 0], [+head, 0, 0, -0.02]]
    radius: [0.19, 0.115, 0.095]
    colour: coat
    texture: plain
    lit: {points: [[chest, 0.42, 0, 1.23], [+crest, -0.04, 0, 0], [+head, -0.01, 0, -0.01]], radius: [0.235, 0.125, 0.088], width: 0.74}
  withers: ~
  nape: ~
  dewlap: ~
  ruff: ~
  jaw: {underside: rump, lit: {underside: belly}}
  rump: {points: [[hips, -0.84, 0, 1.1]], radius: 0.16, width: 1.1,
    lit: {points: [[hips, -0.8, 0, 1.25], [-0.78, 0, 1.08]], radius: [0.13, 0.11], reach: 0.02, blur: 0.5}}
  bib: {form: patch, points: [[+crest, 0.1, 0, -0.12]], radius: 0.11, width: 1.2, colour: rump, texture: pale, blur: 0.5,
    lit: {points: [[+head, 0.06, 0, -0.15], [+crest, 0.2, 0, -0.115]], radius: [0.09, 0.11], blur: 0.7}}
  tail:
    points: [dock, [+dock, -0.55 tail, 0, 0], tail]
    radius: [0.05, 0.085, 0.04]
    width: 1.3
    outline: true
    texture: solid
    lit: {points: [[hips, -0.63, 0, 1.33], [+dock, -0.01, 0, -0.015], [-0.14, 0, -0.01], [-0.23, 0, -0.015], [-0.31, 0, -0.025]],
      radius: [0.07, 0.05, 0.06, 0.046, 0.012], width: 1.3, smooth: true, outline: false, firmness: 0.4}
  eye-L: {lit: {radius: 0.09 skull, lids: 0.55}}
  muzzle: {points: [[+head, head - 0.45 snout, 0, -0.25 snout]], radius: 0.46 snout, opacity: 0.7}
  saddle: {detail: lit, form: patch, points: [[hips, -0.55, 0, 1.48], [chest, 0.3, 0, 1.52], [+head, -0.1, 0, 0.12]], radius: [0.34, 0.4, 0.13],
    reach: 0.15, blur: 1, opacity: 0.65, colour: back}
  shading:
    parts:
      cape: ~
      spine: ~
      gaskin-L: ~
      belly: {points: [[hips, -0.45, 0, 0.95], [body, -0.1, 0, 0.82], [chest, 0.3, 0, 0.8]], radius: 0.14, reach: 0, colour: rump}
      tail-top: {points: [[hips, -0.62, 0, 1.39], [+dock, -0.02, 0, 0.04], [-0.15, 0, 0.05], [-0.27, 0, 0.025]],
        radius: [0.15, 0.105, 0.092, 0.055], blur: 0.3, colour: coat, opacity: 1}
      forehead: {colour: back}
      flank: {points: [[loin, -0.22, 0, 1.1], [chest, 0.15, 0, 1.04]], radius: 0.17, reach: 0.25, colour: back, opacity: 0.35}
  modelling: {parts: {brisket: {colour: coat}, lip: {underside: belly}, heel-L: {colour: coat}, knobs: {colour: shank}}}
  antlers: ~
