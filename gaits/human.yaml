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
sizes: {height: 1.75, hip: 0.93, weave: 0.001}   # scales as fine as a weave make matte cloth

joints:
  grip-L: {parent: hand-L, at: [0.035, 0.24, 0.78], level: true}   # aims a ski pole
  pole-L: {parent: grip-L, at: [0.135, 0.24, 0.78]}
  binding-L: {parent: L, at: [0.145, 0.09, 0.01]}   # hinges a ski to the toe

gaits:
  walk:
    sweep: 0.865
    speed: 1.37
    speeds: [0.4, 2.4]
    lift: 0.07
    crest: 0.3
    bob: 0.03
    pose:
      pelvis.forward: 0.175   # far enough for the knee to straighten in stance
      pelvis.yaw: {swing: -7}
      waist: 0
      chest: -3
      chest.roll: {swing: -2, peak: 0.14}
      neck: 5
      head: 0
      chest.yaw: {swing: 13, peak: 0.03}
      head.yaw: {swing: -5, peak: 0.03}
      shoulder: {mean: -10, swing: -20, peak: 0.03, lag: 0.5}
      shoulder.yaw: -8
      elbow: {mean: 25, swing: -12, peak: 0.08, lag: 0.5}
      hand: {swing: -12, peak: 0.16, lag: 0.5}
      feet.yaw: 6
      feet.pitch: {keys: {0.3: 0, 0.47: 13, 0.64: -16, 0.76: -8, 0.86: 6, 0.97: 0}, lag: 0.5}
      sole: {keys: {0: 24, 0.11: 0, 0.76: 0, 0.9: 10}, lag: 0.5}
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
      pelvis: -9
      pelvis.up: -0.02
      waist: {mean: -3, swing: -2, cycles: 2, peak: 0.36}
      chest: -4
      neck: 14
      head: 3
      chest.yaw: {swing: 14, peak: 0.9}
      feet.pitch: {keys: {0.1: 0, 0.28: -8, 0.5: -22, 0.85: 0}, lag: 0.5}
      sole: {keys: {0: 12, 0.07: 0, 0.36: 0, 0.52: -14, 0.72: -8, 0.9: 12}, lag: 0.5}
      head.yaw: {swing: -7, peak: 0.9}
      shoulder: {mean: -9, swing: -40, peak: 0.93, lag: 0.5}
      shoulder.roll: 8
      shoulder.yaw: -14
      elbow: {mean: 96, swing: -16, peak: 0.93, lag: 0.5}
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
  skin: ["#d7af87", "#bc8464"]
  shirt: ["#d76666", "#a83c36"]
  trousers: ["#5088d8", "#2c4068"]
  hair: ["#af5f00", "#422a1a"]
  shoe: ["#ffffff", "#2c5878"]
  white: ["#ffffff", "#e8e6e0"]
  black: "#24282e"

# The flesh is the biped's, with these changes.
body:
  # Under light the waist is carried ahead of its joint, which hollows the small of the back.
  trunk:
    texture: solid
    colour: shirt
    lit:
      points: [[pelvis, 0.012, 0, 1.06], [waist, 0.02, 0, 1.14], [chest, 0.02, 0, 1.26], [0.002, 0, 1.345]]
      radius: [0.094, 0.103, 0.128, 0.116]
      width: 1.24
      scales: weave
  shirt:
    detail: lit
    scales: weave
    colour: shirt
    parts:
      hem: {points: [[pelvis, -0.006, 0, 0.968], [waist, 0.018, 0, 1.1], [chest, 0.022, 0, 1.24]], radius: [0.127, 0.105, 0.108], width: 1.3, blunt: true}
      yoke-L: {points: [[chest, 0, 0.02, 1.436], [0.014, 0.15, 1.384]], radius: [0.054, 0.052], firmness: 0.1}
      sleeve-L: {points: [[chest, 0.016, 0.15, 1.378], [+shoulder-L, 0.016, -0.006, -0.07], [0.016, 0.006, -0.16]], radius: [0.056, 0.064, 0.057],
        firmness: 0.35}
      cuff-L: {points: [[+shoulder-L, 0.016, 0.009, -0.178], [0.015, 0.012, -0.2]], radius: 0.059, blunt: true, colour: trousers}
      breast-L: {points: [[waist, 0.026, 0.02, 1.17], [chest, 0.032, 0.07, 1.305]], radius: [0.07, 0.1]}
      neckband: {points: [[chest, 0.03, 0, 1.468]], radius: 0.076, across: [0.5, 0, 1], width: 0.26, outline: true, colour: trousers}
      collar: {form: patch, points: [[chest, 0.046, 0, 1.494]], radius: 0.058, colour: skin}
      emblem: {form: patch, points: [[chest, 0.13, -0.135, 1.3], [0.14, 0, 1.262], [0.13, 0.135, 1.3]], radius: [0.008, 0.017, 0.008],
        across: [1, 0, 0], reach: 0.04, colour: white}
      piping: {form: patch, points: [[chest, 0.125, -0.13, 1.272], [0.135, 0, 1.228], [0.125, 0.13, 1.272]], radius: [0.005, 0.012, 0.005],
        across: [1, 0, 0], reach: 0.04, colour: trousers}
      number: {form: patch, points: [[chest, -0.09, 0.042, 1.32], [-0.09, -0.042, 1.32], [-0.09, 0.014, 1.18]], radius: 0.014,
        across: [1, 0, 0], reach: 0.03, colour: white}
      # Each is driven through the body, and so drapes both flanks.
      fold1..3:
        form: patch
        points:
          - [waist, -0.07 | -0.08 | -0.06, 0, 1.24 | 1.16 | 1.08]
          - [0.01 | 0.02 | 0.03, 0, 1.17 | 1.1 | 1.03]
          - [0.11 | 0.115 | 0.11, 0, 1.13 | 1.075 | 1.01]
        radius: [0.004, 0.024, 0.006]
        smooth: true
        reach: 0.145
        relief: -0.26
  caricature:
    parts:
      shirt: {points: [[pelvis, 0, 0, 1.06], [chest, 0.005, 0, 1.27]], radius: [0.135, 0.15], width: 1.2, texture: solid, colour: shirt}
      sleeve-L: {form: patch, points: [shoulder-L, [+shoulder-L, 0, 0.01, -0.15]], radius: 0.1, texture: solid, colour: shirt}
  seat: {colour: trousers, lit: {points: [[pelvis, 0.004, 0, 0.975], [0.002, 0, 0.91]], radius: [0.1, 0.104], width: 1.36, scales: weave}}
  neck: {colour: skin, finish: satin, lit: {points: [[chest, 0.024, 0, 1.45], [+head, 0.036, 0, -0.08]], radius: [0.058, 0.054],
    firmness: 0.6}}
  head: {colour: skin, finish: satin}
  face: {colour: skin, finish: satin}
  arm-L:
    colour: skin
    finish: satin
    lit:
      points: [[+shoulder-L, 0.016, 0.004, -0.15], [0.014, 0.016, -0.22], [+elbow-L, 0.014, 0, -0.014], [0.024, 0.006, -0.085], [0.042, 0.008, -0.18], [+hand-L, 0, 0, 0.03]]
      radius: [0.048, 0.05, 0.039, 0.046, 0.035, 0.025]
      firmness: 0.8
  # Under light, shorts leave the legs bare.
  leg-L:
    colour: trousers
    lit:
      points: [[+hip-L, 0.018, 0, -0.22], [0.024, 0, -0.31], [+knee-L, -0.004, 0, 0.005], [-0.018, 0.002, -0.12], [-0.032, 0, -0.29], [-0.038, 0, -0.39]]
      radius: [0.077, 0.074, 0.053, 0.054, 0.037, 0.031]
      finish: satin
      firmness: 0.4
      colour: skin
  shorts:
    detail: lit
    scales: weave
    colour: trousers
    parts:
      top-L: {points: [[pelvis, -0.004, 0.04, 0.98], [-0.024, 0.056, 0.91], [+hip-L, 0.006, -0.002, -0.15]], radius: [0.08, 0.1, 0.088], firmness: 0.2}
      leg-L: {points: [[pelvis, 0, 0.05, 0.96], [+hip-L, 0.008, -0.008, -0.1], [0.016, 0.003, -0.2], [0.012, 0.006, -0.265]],
        radius: [0.066, 0.088, 0.092, 0.096], blunt: true}
      stripe-L: {form: patch, points: [[pelvis, -0.01, 0.15, 0.96], [+hip-L, 0.004, 0.08, -0.1], [0.01, 0.102, -0.265]],
        radius: [0.006, 0.009], reach: 0.02, colour: white}
      crease-L: {form: patch, points: [[+hip-L, 0.1, 0, -0.08], [0.04, 0, -0.16], [-0.05, 0, -0.25]], radius: [0.004, 0.024, 0.008], smooth: true,
        reach: 0.09, relief: -0.35}
  kneecap-L: {detail: lit, points: [[+knee-L, 0.02, 0, 0.016], [0.008, 0, -0.04]], radius: [0.033, 0.028], finish: satin, colour: skin}
  wristband-L: {detail: lit, points: [[+hand-L, -0.003, 0, 0.08], [0, 0, 0.045]], radius: [0.035, 0.031], blunt: true, scales: weave,
    colour: white, during: [run]}
  calf-L: {detail: lit, points: [[+knee-L, -0.02, 0, -0.06], [-0.036, -0.003, -0.125], [-0.039, -0.003, -0.17], [-0.04, 0, -0.3]],
    radius: [0.042, 0.056, 0.052, 0.028], finish: satin, colour: skin}
  crown:
    detail: lit
    points: [[+head, 0.07, 0, 0.016], [0.03, 0, -0.006], [0.018, 0, -0.075]]
    radius: [0.082, 0.1, 0.056]
    width: 0.95
    firmness: 0.8
    scales: weave
    colour: hair
  locks:
    detail: lit
    smooth: true
    firmness: 0.25
    scales: weave
    colour: hair
    parts:
      quiff1..4:
        points:
          - [+head, 0.02 | 0.025 | 0.06 | 0.09, -0.045 | -0.005 | 0.025 | 0.048, 0.036 | 0.066 | 0.07 | 0.05]
          - [0.07 | 0.085 | 0.12 | 0.138, -0.062 | -0.034 | -0.002 | 0.03, 0.042 | 0.074 | 0.078 | 0.052]
          - [0.11 | 0.132 | 0.16 | 0.166, -0.068 | -0.052 | -0.026 | 0.004, 0.024 | 0.052 | 0.056 | 0.036]
          - [0.138 | 0.164 | 0.19 | 0.182, -0.07 | -0.068 | -0.05 | -0.03, -0.006 | 0.022 | 0.046 | 0.014]
        radius: [0.028, 0.029, 0.02, 0.003]
      tuft1..3:
        points:
          - [+head, 0.115 | 0.06 | 0.03, 0.045 | 0.035 | -0.03, 0.046 | 0.066 | 0.06]
          - [0.09 | 0.005 | -0.025, 0.07 | 0.04 | -0.036, 0.036 | 0.062 | 0.048]
          - [0.04 | -0.055 | -0.078, 0.095 | 0.046 | -0.04, 0.004 | 0.056 | 0.024]
        radius: [0.024, 0.026, 0.003]
  sideburn-L: {detail: lit, form: patch, points: [[+head, 0.082, 0.085, -0.005], [0.07, 0.082, -0.066]], radius: [0.024, 0.007], reach: 0.012,
    colour: hair}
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
    scales: weave
    during: [walk, run, ski, stand]
    parts:
      sock-L: {points: [[+knee-L, -0.035, 0, -0.335], [-0.04, 0, -0.44]], radius: [0.039, 0.034], blunt: true, colour: white}
      sock-band-L: {form: patch, points: [[+knee-L, -0.075, 0, -0.358], [0.005, 0, -0.358]], radius: 0.007, reach: 0.04, colour: shirt,
        during: [walk, run, stand]}
      counter-L: {points: [[+sole-L, -0.018, 0, -0.02], [-0.014, 0, 0.032]], radius: [0.047, 0.04], width: 0.92, blunt: true, colour: shoe}
      vamp-L: {points: [[+sole-L, 0.025, 0, -0.006], [0.11, 0, -0.026], [0.164, 0, -0.028]], radius: [0.046, 0.036, 0.025], width: 1.1,
        colour: shoe}
      welt-L: {points: [[+sole-L, -0.022, 0, -0.047], [0.05, 0, -0.049], [0.118, 0, -0.051], [0.166, 0, -0.04]],
        radius: [0.052, 0.046, 0.052, 0.034], across: [0, 0, 1], width: 0.5, colour: white}
      laces-L: {form: patch,
        points: [[+sole-L, 0.05, 0.018, 0.03], [0.064, -0.018, 0.026], [0.078, 0.018, 0.02], [0.092, -0.018, 0.014], [0.108, 0.018, 0.008]],
        radius: 0.004, across: [0, 0, 1], reach: 0.012, colour: white}
      flash-L: {form: patch, points: [[+sole-L, 0.085, 0, -0.024], [0.035, 0, -0.014], [-0.01, 0, 0.008]], radius: [0.003, 0.008, 0.003],
        reach: 0.055, colour: white}
      tread-L: {form: patch, points: [[+sole-L, -0.03, 0, -0.077], [0.12, 0, -0.08], [0.19, 0, -0.06]], radius: 0.012, reach: 0.05,
        colour: black}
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
    scales: weave
    parts:
      long-sleeve-L:
        points: [[chest, 0.016, 0.16, 1.378], [+shoulder-L, 0.016, 0.01, -0.18], [+elbow-L, 0.014, 0, -0.014], [0.024, 0.006, -0.09], [+hand-L, -0.005, 0, 0.075]]
        radius: [0.06, 0.068, 0.052, 0.056, 0.039]
        firmness: 0.6
      mitten-L: {form: patch, points: [[+hand-L, 0, -0.004, 0.02], [0.01, -0.014, -0.07]], radius: [0.046, 0.08], colour: trousers}
      gauntlet-L: {points: [[+hand-L, -0.005, 0, 0.075], [0, 0, 0.02]], radius: [0.047, 0.04], blunt: true, colour: trousers}
      trouser-leg-L:
        points: [[+hip-L, 0.008, -0.002, -0.1], [0.014, 0.006, -0.26], knee-L, [+knee-L, -0.034, 0, -0.14], [-0.035, 0, -0.35]]
        radius: [0.092, 0.104, 0.07, 0.072, 0.048]
        firmness: 0.6
        colour: trousers
      stripe-L: {form: patch,
        points: [[+hip-L, 0.012, 0.106, -0.25], [+knee-L, 0, 0.07, 0], [-0.028, 0.07, -0.14], [-0.038, 0.052, -0.34]], radius: 0.009,
        reach: 0.008, colour: white}
      cuff-L: {points: [[+knee-L, -0.034, 0, -0.33], [-0.04, 0, -0.42]], radius: [0.058, 0.047], blunt: true, colour: black}
      scarf: {points: [[+neck, 0.032, 0, -0.008]], radius: 0.094, across: [0.3, 0, 1], width: 0.55, outline: true, colour: trousers}
      hat: {points: [[+head, 0.04, 0, 0.022], [-0.01, 0, 0.066]], radius: [0.108, 0.078], outline: true, colour: trousers}
      brim: {points: [[+head, 0.052, 0, -0.002], [0.028, 0, 0.04]], radius: [0.124, 0.122], width: 0.92, blunt: true, colour: trousers}
      pompom: {points: [[+head, -0.075, 0, 0.135]], radius: 0.032, outline: true, scales: 0, colour: white}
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
    lit: {points: [[+hand-L, 0.04, -0.018, -0.075], [grip-L, 0.035, 0.3, -0.5]]}
  boot-L:
    points: [[ankle-L, -0.01, 0.09, 0.15], [0.16, 0.09, 0.13]]
    radius: [0.06, 0.045]
    texture: solid
    colour: white
    during: [skate]
    lit: {points: [[ankle-L, -0.014, 0.09, 0.085], [0.035, 0.09, 0.092], [0.11, 0.09, 0.078], [0.18, 0.09, 0.072]],
      radius: [0.046, 0.052, 0.038, 0.028], outline: true, finish: satin}
  posts-L:
    detail: lit
    form: stroke
    points: [[ankle-L, 0, 0.09, 0.07], [-0.02, 0.09, 0.028], [0.16, 0.09, 0.028], [0.15, 0.09, 0.08]]
    radius: 0.012
    colour: black
    during: [skate]
  boot-stripe-L: {detail: lit, form: patch, points: [[ankle-L, -0.04, 0.09, 0.105], [0.04, 0.09, 0.088], [0.15, 0.09, 0.072]],
    radius: [0.004, 0.012, 0.003], reach: 0.06, colour: shirt, during: [skate]}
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
  sleeve-L: {detail: lit, points: [[+chest, 0, 0.06, 0.1], [+shoulder-L, 0, -0.005, -0.03], [-0.008, 0.014, -0.15]],
    radius: [0.06, 0.068, 0.06], outline: true, colour: shirt}
  cuff-L: {detail: lit, points: [[+knee-L, -0.02, 0, -0.2], [-0.037, 0, -0.385]], radius: [0.062, 0.054], blunt: true, colour: trousers,
    pattern: wrinkles, pattern-size: 0.07}
  hem: {detail: lit, points: [[+pelvis, 0, 0, 0.03], [+waist, 0, 0, 0.08]], radius: [0.132, 0.126], width: 1.36, blunt: true, colour: shirt,
    pattern: wrinkles, pattern-size: 0.09}
