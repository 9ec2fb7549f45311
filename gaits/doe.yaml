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

  # These shape only what light shows.
  cannon: 1.34 bone
  quarter: 1.02 haunch
  croup-z: hip + 0.53 haunch
  back-z: croup-z - 0.07
  withers-rise: -0.01
  keel-z: leg - 0.05 depth
  groin-z: leg + 0.13 depth
  lit-hoof: 1.05 hoof
  lit-head: 1.11 head
  lit-skull: 1.02 skull
  lit-snout: 1.14 snout
  pinna: 1.08 ear-width
  pinna-x: 0.9 ear-x
  pinna-y: 1.02 ear-y
  pinna-z: 1.36 ear-z

gaits:
  walk: {pose: {neck: 48, head: {mean: -26, swing: 6, cycles: 2, peak: 0.125}}}
  trot: {pose: {neck: 52, head: -20}}
  gallop: {pose: {neck: {mean: 42, swing: 5, peak: 0.1}, loin: {mean: 3, swing: 6, peak: 0.92},
    fore.forward: 0.04, hind.forward: -0.08}}
  bound: {pose: {neck: {mean: 48, swing: 5, peak: 0.1}}}
  # It rises nose up with its hinds trailing, tucks all four, and comes down reaching with its fores.
  stot:
    lift: {fore: 0.74, hind: 0.48}
    crest: {fore: 0.42, hind: 0.56}
    trail: {hind: 0.2}
    reach: {fore: 0.3, hind: 0.15}
    pose:
      body: {keys: {0.08: 0, 0.36: 12, 0.84: -8}}
      neck: {mean: 47, swing: 7, peak: 0.98}

# Its head is short, so it reaches further down for the grass.
postures:
  graze: {pose: {neck: -39}}

colours:
  coat: ["#d7875f", "#8c6842"]
  face: ["#d7875f", "#7a5e42"]
  shank: ["#af875f", "#453424"]
  knee: "#634a30"
  russet: "#6c4c2e"
  back: "#33261b"
  belly: "#c8b898"
  rump: ["#bcbcbc", "#e0d8c8"]

body:
  barrel: {underside: ~, lit: {underside: belly}}
  neck:
    points: [[neck, 0.52, 0, 1.24], [+crest, 0, 0, 0], [+head, 0, 0, -0.02]]
    radius: [0.19, 0.115, 0.095]
    colour: coat
    texture: plain
    lit: {points: [[chest, 0.46, 0, 1.16], [+crest, -0.07, 0, -0.04], [+head, -0.01, 0, -0.01]], radius: [0.25, 0.155, 0.11],
      width: 0.76}
  withers: ~
  nape: ~
  dewlap: ~
  ruff: ~
  haunch-L: {lit: {tip: shank}}
  jaw: {underside: rump, lit: {underside: belly}}
  rump: {points: [[hips, -0.84, 0, 1.1]], radius: 0.16, width: 1.1,
    lit: {points: [[hips, -0.76, 0, 1.23], [-0.71, 0, 1.05]], radius: [0.18, 0.15], reach: 0.03, blur: 1, opacity: 0.85}}
  bib: {form: patch, points: [[+crest, 0.1, 0, -0.12]], radius: 0.11, width: 1.2, colour: rump, texture: pale, blur: 0.5,
    lit: {points: [[+head, 0.07, 0, -0.16], [+crest, 0.18, 0, -0.15]], radius: [0.1, 0.125], blur: 0.7}}
  tail:
    points: [dock, [+dock, -0.55 tail, 0, 0], tail]
    radius: [0.05, 0.085, 0.04]
    width: 1.3
    outline: true
    texture: solid
    lit: {points: [[hips, -0.65, 0, 1.35], [+dock, -0.01, 0, 0.015], [-0.12, 0, 0.02], [-0.21, 0, 0.01], [-0.3, 0, -0.01]],
      radius: [0.07, 0.055, 0.068, 0.054, 0.014], width: 1.3, smooth: true, outline: false, firmness: 0.4}
  eye-L: {lit: {radius: 0.076 lit-skull, lids: 0.65, width: 3.2}}
  eye-ring: {radius: 0.22 lit-skull, colour: belly, opacity: 0.5}
  nose: {parts: {pad: {radius: [0.21 lit-snout, 0.22 lit-snout]}}}
  muzzle: {detail: lit, points: [[+head, lit-head - 0.55 lit-snout, 0, 0.1 lit-snout], [lit-head - 0.45 lit-snout, 0, -0.4 lit-snout]],
    radius: [0.26 lit-snout, 0.46 lit-snout], opacity: 0.85}
  saddle: {detail: lit, form: patch, points: [[hips, -0.55, 0, 1.47], [chest, 0.3, 0, 1.46], [+crest, 0.12, 0, 0.15]],
    radius: [0.4, 0.44, 0.24],
    reach: 0.12, blur: 1, opacity: 0.9, colour: back}
  shading:
    parts:
      cape: ~
      spine: ~
      gaskin-L: {opacity: 0.45}
      belly: {points: [[hips, -0.45, 0, 0.95], [body, -0.1, 0, 0.82], [chest, 0.3, 0, 0.77]], radius: [0.13, 0.125, 0.1],
        reach: 0, blur: 0.5, colour: rump}
      cheek: {colour: belly, opacity: 0.25}
      tail-top: {points: [[hips, -0.66, 0, 1.41], [+dock, -0.02, 0, 0.07], [-0.13, 0, 0.08], [-0.26, 0, 0.05]],
        radius: [0.13, 0.11, 0.1, 0.06], blur: 0.4, colour: shank, opacity: 1}
      forehead: {colour: back}
      inner-thigh-L: {points: [[+stifle-L, -0.06, -0.1, 0], [+hock-L, 0.04, -0.055, 0.1]], radius: [0.15, 0.06], colour: belly}
      inner-arm-L: {points: [[+elbow-L, -0.02, -0.11, -0.08], [+carpus-L, -0.02, -0.06, 0.08]], radius: [0.1, 0.05],
        colour: belly, opacity: 0.7}
      flank: {points: [[loin, -0.25, 0, 1.1], [chest, 0.2, 0, 1.02]], radius: 0.2, colour: belly, opacity: 0.22}
  modelling: {parts: {brisket: {colour: coat}, lip: {underside: belly}, heel-L: {colour: knee}}}
  antlers: ~
