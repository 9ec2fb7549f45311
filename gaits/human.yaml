# A person 1.75 m tall.
#
# The limbs' proportions, and the walk's and run's rates and duties, are the usual figures of gait
# analysis, taken at second hand. So are the angles aimed at: in a walk the hip goes from 25 to
# -20 and the knee bends 20 in stance and 65 in swing; in a run, 55 to -9, 40 and 90. The head is
# larger than life. The arms' swing, and all of the skiing and skating, are estimates.
#
# Lengths are metres: x forward, y to the left, z up. Angles are degrees, anticlockwise when facing
# right. A phase is a fraction of the stride. `man 5 amble` explains every key.
format: 2
like: biped
about: a person, on foot, skis and skates
habitat: pasture
mass: 70
herd: {young-scale: 0.65}

# `amble --source biped` shows the skeleton, the flesh, and how it walks, runs and stands.
sizes: {height: 1.75, hip: 0.93}

joints:
  grip-L: {parent: hand-L, at: [0.035, 0.24, 0.78], level: true}   # aims a ski pole
  pole-L: {parent: grip-L, at: [0.135, 0.24, 0.78]}
  binding-L: {parent: L, at: [0.145, 0.09, 0.01]}   # hinges a ski to the toe

gaits:
  walk: {sweep: 0.865, speed: 1.37, speeds: [0.4, 2.4], lift: 0.06, bob: 0.03}
  run:
    like: walk
    duty: 0.33
    sweep: 0.85
    speed: 3.6
    speeds: [1.8, 7]
    from-froude: 0.5
    lift: 0.2
    crest: 0.4
    trail: 0.16            # how far it follows through behind
    fold: 35
    bob: 0.08
    pose:
      pelvis: -7
      pelvis.up: -0.02
      waist: -9
      chest: -3
      neck: 12
      chest.yaw: {swing: 14, peak: 0.9}
      pelvis.forward: 0.17
      feet.pitch: {keys: {0.1: 0, 0.28: -8, 0.5: -22, 0.85: 0}, lag: 0.5}
      sole: {keys: {0: 8, 0.06: 0, 0.8: 0}, lag: 0.5}
      shoulder: {mean: -2, swing: -52, peak: 0.93, lag: 0.5}
      elbow: {mean: 94, swing: -16, peak: 0.93, lag: 0.5}
  # The diagonal stride of a cross-country skier. Feet that glide need the `paths` kind, in which
  # each goes wherever its channels say.
  ski:
    kind: paths
    stage: snow
    period: 1.4
    speed: 3
    pose:
      pelvis: -14
      pelvis.up: {mean: -0.11, swing: 0.025, cycles: 2, peak: 0.1}
      waist: -14
      head: -5
      feet.forward: {keys: {0: 0.1, 0.25: 0.08, 0.33: -0.05, 0.5: -0.68, 0.62: -0.6, 0.86: 0.05}, lag: 0.5}
      feet.up: {keys: {0.44: 0, 0.55: 0.08, 0.74: 0}, lag: 0.5}
      feet.pitch: {keys: {0.3: 0, 0.52: -65, 0.66: -50, 0.86: 0}, lag: 0.5}
      binding: {keys: {0.3: 0, 0.52: 61, 0.66: 48, 0.86: 0}, lag: 0.5}   # keeps the ski level
      shoulder: {mean: 35, swing: -55, peak: 0.04, lag: 0.5}
      elbow: {mean: 22, swing: -18, peak: 0.1, lag: 0.5}
      grip: {keys: {0.04: -62, 0.28: -54, 0.54: -24, 0.66: -33, 0.8: -50}, lag: 0.5}
  # A speed skater glides on one blade while the other pushes out to the side.
  skate:
    kind: paths
    stage: ice
    period: 1.8
    speed: 7
    pose:
      pelvis: -35
      pelvis.up: {mean: -0.17, swing: 0.02, cycles: 2, peak: 0.4}
      pelvis.left: {swing: 0.14, peak: 0.02}
      waist: -22
      head: -8
      feet.forward: {keys: {0.1: 0.1, 0.36: -0.25, 0.52: -0.66, 0.68: -0.25, 0.8: 0.14}, lag: 0.5}
      feet.left: {keys: {0.05: 0.03, 0.36: 0.44, 0.52: 0.22, 0.7: -0.02, 0.8: -0.04}, lag: 0.5}
      feet.up: {keys: {0.35: 0, 0.52: 0.2, 0.8: 0}, lag: 0.5}
      feet.pitch: {keys: {0.33: 0, 0.53: -55, 0.8: 0}, lag: 0.5}
      feet.yaw: {keys: {0.36: 25, 0.6: 10, 0.8: 5}, lag: 0.5}
      shoulder: {mean: 40, swing: -75, peak: 0.95, lag: 0.5}
      elbow: {mean: 28, swing: -26, peak: 0.95, lag: 0.5}

# Each colour as glyphs are drawn in it, and as it is under light.
colours:
  coat: ["#d7af87", "#d9a27c"]
  skin: ["#d7af87", "#b47e60"]
  shirt: ["#d76666", "#9c3832"]
  trousers: ["#5088d8", "#283c64"]
  hair: ["#af5f00", "#3a2618"]
  shoe: ["#ffffff", "#4a5058"]
  white: ["#ffffff", "#e8e6e0"]

# The flesh is the biped's, with these changes.
body:
  trunk:
    texture: solid
    colour: shirt
    lit:
      points: [[+waist, 0.004, 0, 0.03], [+chest, 0.016, 0, -0.03], [-0.008, 0, 0.055]]
      radius: [0.11, 0.13, 0.108]
      width: 1.36
      finish: satin
      firmness: 0.3
  shirt:
    detail: lit
    finish: satin
    colour: shirt
    parts:
      hem: {points: [[+pelvis, -0.008, 0, 0.01], [+waist, 0.004, 0, 0.06]], radius: [0.128, 0.108], width: 1.38, blunt: true}
      yoke-L: {points: [[+chest, -0.022, 0.03, 0.16], [-0.005, 0.16, 0.085]], radius: [0.046, 0.054]}
      sleeve-L: {points: [[+shoulder-L, 0, -0.018, -0.035], [-0.004, 0.002, -0.11]], radius: [0.061, 0.058]}
      cuff-L: {points: [[+shoulder-L, -0.004, 0.002, -0.11], [-0.006, 0.012, -0.175]], radius: 0.058, blunt: true}
      fold1..3: {form: patch, points: [[+waist, -0.12, 0, 0.04 n - 0.1], [0.1, 0, 0.09 n - 0.12]], radius: [0.012, 0.026], reach: 0.15, relief: 0.2}
      breast-L: {form: patch, points: [[+chest, 0.12, 0.07, 0]], radius: 0.09, relief: 0.2}
      collar: {form: patch, points: [[+neck, 0.016, 0, 0.03]], radius: 0.074, colour: skin}
  caricature:
    parts:
      shirt: {points: [[pelvis, 0, 0, 1.06], [chest, 0.005, 0, 1.27]], radius: [0.135, 0.15], width: 1.2, texture: solid, colour: shirt}
      sleeve-L: {form: patch, points: [shoulder-L, [+shoulder-L, 0, 0.01, -0.15]], radius: 0.1, texture: solid, colour: shirt}
  seat: {colour: trousers, lit: {points: [[+pelvis, -0.014, 0, -0.04]], radius: 0.112, width: 1.42, firmness: 0.4, finish: satin}}
  neck: {colour: skin, finish: satin, lit: {points: [[+neck, -0.012, 0, -0.02], [+head, -0.005, 0, -0.05]], radius: [0.06, 0.053], firmness: 0.6}}
  head: {colour: skin, finish: satin}
  face: {colour: skin, finish: satin}
  arm-L: {colour: skin, finish: satin}
  # Under light, shorts leave the legs bare.
  leg-L:
    colour: trousers
    lit:
      points: [[+hip-L, 0.02, 0, -0.24], [0.028, 0, -0.32], knee-L, [+knee-L, -0.03, 0, -0.13], [-0.034, 0, -0.29], [+ankle-L, 0, 0, 0.04]]
      radius: [0.073, 0.07, 0.052, 0.062, 0.04, 0.031]
      finish: satin
      firmness: 0.6
      colour: skin
  shorts:
    detail: lit
    finish: satin
    colour: trousers
    parts:
      top-L: {points: [[+hip-L, -0.008, -0.008, -0.03], [0.012, 0, -0.14]], radius: [0.094, 0.091], firmness: 0.4}
      leg-L: {points: [[+hip-L, 0.012, 0, -0.14], [0.022, 0, -0.27]], radius: [0.091, 0.087], blunt: true}
      stripe-L: {form: patch, points: [[+hip-L, -0.004, 0.088, -0.05], [0.022, 0.088, -0.26]], radius: 0.009, reach: 0.008, colour: white}
  kneecap-L: {detail: lit, form: patch, points: [[+knee-L, 0.045, 0, 0.01]], radius: 0.045, relief: 0.3}
  calf-L: ~
  crown:
    detail: lit
    points: [[+head, 0.058, 0, 0.054], [0, 0, 0.016], [-0.022, 0, -0.012], [-0.026, 0, -0.055]]
    radius: [0.044, 0.096, 0.09, 0.06]
    outline: true
    pattern: wrinkles
    pattern-size: 0.03
    colour: hair
  hair:
    form: patch
    points: [[head, -0.11, 0, 1.66], [0.02, 0, 1.82]]
    radius: 0.085
    width: 2
    texture: solid
    colour: hair
    lit: false

  pate: {detail: glyphs, form: patch, points: [[head, 0, 0, 1.8], [0.08, 0, 1.8]], radius: 0.09, width: 2, texture: solid, colour: hair}

  # These are worn only in some motions.
  foot-L: {colour: shoe, during: [walk, run, ski, stand], lit: false}
  trainer:
    detail: lit
    outline: true
    during: [walk, run, ski, stand]
    parts:
      sock-L: {points: [[+ankle-L, 0.003, 0, 0.07], [0, 0, 0]], radius: [0.039, 0.036], blunt: true, colour: white}
      vamp-L: {points: [[+sole-L, -0.018, 0, -0.026], [0.045, 0, -0.018], [0.175, 0, -0.042]], radius: [0.044, 0.05, 0.029], width: 1.05, colour: shoe}
      welt-L: {points: [[+sole-L, -0.022, 0, -0.057], [0.17, 0, -0.058]], radius: 0.05, across: [0, 0, 1], width: 0.36, finish: satin, colour: white}
      laces-L: {form: patch, points: [[+sole-L, 0.065, 0, 0.028], [0.125, 0, 0.004]], radius: 0.01, width: 1.8, colour: white}
  hat:
    detail: glyphs
    form: patch
    points: [[head, -0.08, 0, 1.8], [0.08, 0, 1.82]]
    radius: 0.11
    width: 2
    texture: solid
    colour: shirt
    during: [ski, skate]
  woollens:
    detail: lit
    during: [ski, skate]
    colour: shirt
    finish: satin
    parts:
      long-sleeve-L: {points: [[+shoulder-L, 0, 0, -0.1], elbow-L, [+hand-L, -0.004, 0, 0.05]], radius: [0.061, 0.054, 0.04], firmness: 0.6}
      mitten-L: {points: [[+hand-L, 0, 0, 0.02], [0.008, -0.012, -0.048]], radius: [0.036, 0.056], width: 0.85, outline: true, colour: shoe}
      trouser-leg-L:
        points: [[+hip-L, 0.018, 0, -0.22], knee-L, [+knee-L, -0.028, 0, -0.13], [+ankle-L, 0, 0, 0.04]]
        radius: [0.092, 0.064, 0.068, 0.046]
        firmness: 0.6
        colour: trousers
      scarf: {points: [[+neck, -0.004, 0, 0.012]], radius: 0.09, across: [0.3, 0, 1], width: 0.55, outline: true, finish: matte, colour: white}
      hat: {points: [[+head, 0.002, 0, 0.07]], radius: 0.106, across: [0, 0, 1], width: 0.8, outline: true, finish: matte}
      brim: {points: [[+head, 0, 0, -0.002], [-0.002, 0, 0.045]], radius: 0.118, width: 0.96, blunt: true, finish: matte, colour: white}
      pompom: {points: [[+head, -0.026, 0, 0.168]], radius: 0.028, outline: true, finish: matte, colour: white}
  bobble:
    form: mark
    points: [[head, -0.02, 0, 1.83]]
    lit: false
    radius: 0.035
    glyph: "●"
    colour: white
    during: [ski, skate]
  ski-L:
    form: stroke
    points: [[binding-L, -0.6, 0.09, 0.02], [0.85, 0.09, 0.02], [1, 0.09, 0.16]]
    radius: 0.012
    colour: shirt
    during: [ski]
    lit:
      points: [[binding-L, -0.6, 0.09, 0.012], [0.78, 0.09, 0.012], [0.9, 0.09, 0.035], [1, 0.09, 0.1]]
      radius: [0.036, 0.038, 0.032, 0.014]
      across: [0, 0, 1]
      width: 0.3
      finish: gloss
  pole-L:
    form: stroke
    points: [[grip-L, 0.035, 0.24, 0.82], [0.035, 0.3, -0.5]]
    radius: 0.008
    finish: metal
    colour: white
    during: [ski]
  boot-L:
    points: [[ankle-L, -0.01, 0.09, 0.15], [0.16, 0.09, 0.13]]
    radius: [0.06, 0.045]
    texture: solid
    colour: white
    during: [skate]
    lit: {points: [[knee-L, 0, 0.09, 0.17], [ankle-L, -0.008, 0.09, 0.1], [0.17, 0.09, 0.09]], radius: [0.056, 0.054, 0.034], outline: true, finish: satin}
  posts-L:
    detail: lit
    form: stroke
    points: [[ankle-L, 0, 0.09, 0.07], [-0.02, 0.09, 0.028], [0.16, 0.09, 0.028], [0.15, 0.09, 0.08]]
    radius: 0.012
    colour: shoe
    during: [skate]
  blade-L:
    form: stroke
    points: [[L, -0.14, 0.09, 0.04], [0.28, 0.09, 0.04], [0.32, 0.09, 0.12]]
    radius: 0.008
    finish: metal
    colour: white
    during: [skate]
    lit: {points: [[ankle-L, -0.1, 0.09, 0.012], [0.25, 0.09, 0.012], [0.28, 0.09, 0.025]], radius: 0.012, width: 0.4}

# Parts that it no longer has, for files that change them.
retired:
  calf-L: {detail: lit, points: [[+knee-L, -0.02 hip, 0, -0.1 hip], [-0.035 hip, 0, -0.26 hip]], radius: [0.76 bone, 0.6 bone], colour: trousers, pattern: wrinkles, pattern-size: 0.09}
  sleeve-L: {detail: lit, points: [[+chest, 0, 0.06, 0.1], [+shoulder-L, 0, -0.005, -0.03], [-0.008, 0.014, -0.15]], radius: [0.06, 0.068, 0.06], outline: true, colour: shirt}
  cuff-L: {detail: lit, points: [[+knee-L, -0.02, 0, -0.2], [-0.037, 0, -0.385]], radius: [0.062, 0.054], blunt: true, colour: trousers, pattern: wrinkles, pattern-size: 0.07}
  hem: {detail: lit, points: [[+pelvis, 0, 0, 0.03], [+waist, 0, 0, 0.08]], radius: [0.132, 0.126], width: 1.36, blunt: true, colour: shirt, pattern: wrinkles, pattern-size: 0.09}
