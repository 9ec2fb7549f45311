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
      waist: -6
      chest.yaw: {swing: 14, peak: 0.9}
      pelvis.forward: 0.17
      feet.pitch: {keys: {0.1: 0, 0.28: -8, 0.5: -22, 0.85: 0}, lag: 0.5}
      sole: {keys: {0: 8, 0.06: 0, 0.8: 0}, lag: 0.5}
      shoulder: {mean: -2, swing: -48, peak: 0.93, lag: 0.5}
      elbow: {mean: 85, swing: -14, peak: 0.93, lag: 0.5}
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
  skin: ["#d7af87", "#b88868"]
  shirt: ["#d76666", "#9c3832"]
  trousers: ["#5088d8", "#3a5076"]
  hair: ["#af5f00", "#3a2618"]
  shoe: ["#ffffff", "#4a5058"]
  white: ["#ffffff", "#e8e6e0"]

# The flesh is the biped's, with these changes.
body:
  trunk:
    texture: solid
    colour: shirt
    lit: {points: [[+pelvis, -0.006, 0, 0.085], [+waist, 0.004, 0, 0.06], [+chest, 0.012, 0, -0.02], [-0.004, 0, 0.06]], radius: [0.12, 0.112, 0.128, 0.108], width: 1.4, finish: satin, pattern: wrinkles, pattern-size: 0.3, firmness: 0.3}
  folds:
    detail: lit
    form: patch
    radius: 0.022
    reach: 0.2
    relief: 0.18
    parts:
      fold1..3: {points: [[+waist, -0.12, 0, 0.055 n - 0.13], [0.1, 0, 0.085 n - 0.14]]}
      knee1..2-L: {points: [[+knee-L, -0.07, 0, 0.02 n - 0.03], [0.03, 0, 0.07 n - 0.1]], radius: 0.016, reach: 0.06}
  caricature:
    parts:
      shirt: {points: [[pelvis, 0, 0, 1.06], [chest, 0.005, 0, 1.27]], radius: [0.135, 0.15], width: 1.2, texture: solid, colour: shirt}
      sleeve-L: {form: patch, points: [shoulder-L, [+shoulder-L, 0, 0.01, -0.15]], radius: 0.1, texture: solid, colour: shirt}
  seat: {colour: trousers, lit: {radius: 0.112, width: 1.42, firmness: 0.4, pattern: wrinkles, pattern-size: 0.03, pattern-colour: trousers}}
  neck: {colour: skin, finish: satin, lit: {radius: [0.054, 0.05], firmness: 0.4}}
  head: {colour: skin, finish: satin}
  face: {colour: skin, finish: satin}
  arm-L: {colour: skin, finish: satin}
  sleeve-L: {detail: lit, points: [[+chest, -0.012, 0.04, 0.145], [+shoulder-L, 0, -0.02, -0.035], [-0.006, 0.006, -0.135]], radius: [0.042, 0.06, 0.056], finish: satin, colour: shirt}
  leg-L: {colour: trousers, lit: {points: [hip-L, [+hip-L, 0.02, 0, -0.15], knee-L, [+knee-L, -0.03, 0, -0.13], [-0.037, 0, -0.36]], radius: [0.094, 0.088, 0.06, 0.063, 0.046], firmness: 0.3, pattern: wrinkles, pattern-size: 0.03, pattern-colour: trousers}}
  calf-L: ~
  crown: {detail: lit, points: [[+head, 0.062, 0, 0.07], [0, 0, 0.024], [-0.034, 0, -0.028]], radius: [0.042, 0.098, 0.086], width: 1.02, outline: true, colour: hair}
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
  foot-L: {colour: shoe, during: [walk, run, ski, stand]}
  trainer:
    detail: lit
    outline: true
    during: [walk, run, ski, stand]
    parts:
      vamp-L: {points: [[+sole-L, -0.005, 0, 0.012], [0.15, 0, -0.036]], radius: [0.052, 0.036], colour: shoe}
      welt-L: {points: [[+sole-L, -0.034, 0, -0.057], [0.11, 0, -0.058], [0.17, 0, -0.058]], radius: [0.056, 0.058, 0.046], across: [0, 0, 1], width: 0.34, finish: satin, colour: white}
      laces-L: {form: patch, points: [[+sole-L, 0.06, 0, 0.046], [0.125, 0, 0.012]], radius: 0.013, width: 1.8, colour: white}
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
      long-sleeve-L: {points: [shoulder-L, elbow-L, [+hand-L, -0.004, 0, 0.03]], radius: [0.06, 0.05, 0.038], firmness: 0.6}
      hat: {points: [[+head, 0.002, 0, 0.05]], radius: 0.108, width: 0.97, outline: true, finish: matte, colour: white}
      pompom: {points: [[+head, -0.03, 0, 0.16]], radius: 0.028, outline: true, finish: matte}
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
  blade-L:
    form: stroke
    points: [[L, -0.14, 0.09, 0.04], [0.28, 0.09, 0.04], [0.32, 0.09, 0.12]]
    radius: 0.008
    finish: metal
    colour: white
    during: [skate]
