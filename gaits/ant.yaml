# A large worker ant, 12 mm long.
#
# The three gaits are the ideal patterns of six-legged walking, with duties of 5/6, 2/3 and 1/2.
# Real workers keep to the tripod over a wide range of speeds (Zollikofer 1994), and run several
# times faster than this one, which dawdles so that the eye can follow. The speeds, strides and
# proportions are estimates.
#
# Thanks to `scale`, lengths here are centimetres, speeds tenths of a metre a second, and times
# tenths of a second. x is forward, y to its left and z up. Angles are degrees. A phase is a
# fraction of the stride. `man 5 amble` explains every key.
format: 2
about: an ant, on six legs
scale: 0.01

# Where each joint is when it stands. A left joint gets a right twin.
# `steer` bends a joint into a turn.
joints:
  thorax: {at: [0, 0, 0.4]}
  neck: {parent: thorax, at: [0.24, 0, 0.45], steer: 18}
  head: {parent: neck, at: [0.38, 0, 0.5]}
  antenna-L: {parent: head, at: [0.43, 0.05, 0.6], steer: 12}
  antenna-elbow-L: {parent: antenna-L, at: [0.52, 0.2, 0.8]}
  antenna-tip-L: {parent: antenna-elbow-L, at: [0.74, 0.27, 0.68]}
  waist: {parent: thorax, at: [-0.2, 0, 0.4], steer: -14}
  tail: {parent: waist, at: [-0.7, 0, 0.38]}

  # Legs are numbered from the front. Each knee bends the way it is bent here: up and out.
  hip1-L: {parent: thorax, at: [0.12, 0.05, 0.34]}
  knee1-L: {parent: hip1-L, at: [0.36, 0.36, 0.3]}
  ankle1-L: {parent: knee1-L, at: [0.38, 0.3, 0.05]}
  L1: {parent: ankle1-L, at: [0.45, 0.33, 0]}
  hip2-L: {parent: thorax, at: [0.02, 0.05, 0.33]}
  knee2-L: {parent: hip2-L, at: [0.07, 0.37, 0.31]}
  ankle2-L: {parent: knee2-L, at: [-0.02, 0.43, 0.05]}
  L2: {parent: ankle2-L, at: [-0.05, 0.5, 0]}
  hip3-L: {parent: thorax, at: [-0.08, 0.05, 0.33]}
  knee3-L: {parent: hip3-L, at: [-0.34, 0.4, 0.3]}
  ankle3-L: {parent: knee3-L, at: [-0.42, 0.37, 0.05]}
  L3: {parent: ankle3-L, at: [-0.5, 0.4, 0]}

# Each limb's end, and the joint it hangs from.
limbs: {L1..3: hip1..3-L}

# In all three, a wave of steps runs up each side from back to front. Only its spacing differs.
gaits:
  # One foot up at a time.
  wave:
    feet: {L3: 0, L2: 0.167, L1: 0.333, R3: 0.5, R2: 0.667, R1: 0.833}   # the phase of touchdown
    duty: 0.833            # the share of the stride that a foot stays down
    sweep: 0.28            # how far it passes under the body meanwhile
    speed: 0.025           # at which these figures hold
    speeds: [0.01, 0.06]
    from-froude: 0         # speed² / (g × hip height) at which it takes over
    lift: 0.09
    fold: 10               # how far the foot folds back as it swings
    bob: 0
    pose:
      # The antennae feel about by turns: `lag` delays the right one.
      antenna: {swing: 12, lag: 0.5}
      antenna.yaw: {swing: 12, peak: 0.25, lag: 0.5}
  # Two up at a time, on a diagonal.
  tetrapod:
    like: wave
    feet: {L3: 0, L2: 0.333, L1: 0.667, R3: 0.667, R2: 0, R1: 0.333}
    duty: 0.667
    sweep: 0.3
    speed: 0.06
    speeds: [0.035, 0.12]
    from-froude: 0.0006
  # Three up at a time: the ends of one side with the middle of the other.
  tripod:
    like: wave
    feet: {L3: 0, L2: 0.5, L1: 0, R3: 0.5, R2: 0, R1: 0.5}
    duty: 0.5
    sweep: 0.32
    speed: 0.14
    speeds: [0.08, 0.4]
    from-froude: 0.003

# Hidden, so not among its motions, but it stands like this at a speed of 0.
postures:
  stand:
    hidden: true
    period: 20
    pose:
      antenna: {swing: 14, lag: 0.3}
      antenna.yaw: {swing: 14, cycles: 2, lag: 0.2}

# Each colour as glyphs are drawn in it, and as it is under light.
colours:
  coat: ["#d75f00", "#70290e"]
  legs: ["#d7875f", "#3c1a0c"]
  band: "#24120c"
  amber: "#844418"
  white: ["#ffffff", "#120c0a"]

# The flesh: chains of tapered capsules. A point is a joint, or [joint, x, y, z] to ride on that
# joint, or [x, y, z] to ride on the same one as the point before.
body:
  armour:
    texture: solid
    finish: gloss
    scales: 0.007
    underside: darker
    firmness: 0.5
    parts:
      gaster:
        points: [[waist, -0.43, 0, 0.46], [-0.5, 0, 0.44], tail]
        radius: [0.165, 0.16, 0.04]
        lit: false
      tergites:
        detail: lit
        points: [[waist, -0.345, 0, 0.455], [-0.377, 0, 0.454], [-0.41, 0, 0.45], [-0.445, 0, 0.442], [-0.48, 0, 0.43], [-0.52, 0, 0.414],
          [-0.56, 0, 0.395], [-0.6, 0, 0.373], [-0.635, 0, 0.35], [-0.67, 0, 0.326], [-0.7, 0, 0.305]]
        radius: [0.108, 0.128, 0.14, 0.146, 0.145, 0.137, 0.122, 0.1, 0.074, 0.042, 0.012]
        smooth: true
        colour: band
        texture: shaggy
        fringe: 0.024
      thorax:
        points: [[thorax, 0.08, 0, 0.44], [-0.07, 0, 0.41]]
        radius: [0.095, 0.07]
        trunk: true
        lit:
          points: [[thorax, 0.21, 0, 0.45], [0.178, 0, 0.456], [0.138, 0, 0.464], [0.11, 0, 0.468], [0.075, 0, 0.465], [0.025, 0, 0.448], [-0.025, 0, 0.42]]
          radius: [0.043, 0.081, 0.085, 0.05]
          width: 0.92
          texture: shaggy
          fringe: 0.02
          smooth: true
      pleuron: {detail: lit, points: [[thorax, 0.06, 0, 0.41], [0.01, 0, 0.38], [-0.08, 0, 0.37]], radius: [0.055, 0.054, 0.042]}
      propodeum: {detail: lit, points: [[thorax, -0.02, 0, 0.42], [-0.085, 0, 0.428], [-0.113, 0, 0.383]], radius: [0.058, 0.046],
        width: 0.85}
      # The petiole bears a scale: broad from in front, and a thin wedge from the side.
      petiole:
        detail: lit
        points: [[waist, -0.2, 0, 0.385], [-0.2, 0, 0.42], [-0.195, 0, 0.46]]
        radius: [0.034, 0.05, 0.036]
        across: [1, 0, 0.2]
        width: 0.48
      head:
        points: [head, [0.45, 0, 0.45]]
        radius: [0.125, 0.08]
        lit:
          points: [[head, 0.315, 0, 0.51], [0.342, 0, 0.502], [0.37, 0, 0.49], [0.4, 0, 0.474], [0.437, 0, 0.449], [0.47, 0, 0.42]]
          radius: [0.089, 0.106, 0.099, 0.066]
          across: [0.6, 0, 0.8]
          width: 0.86
          texture: shaggy
          fringe: 0.018
          smooth: true
      temple-L: {detail: lit, points: [[head, 0.3, 0.048, 0.525], [0.41, 0.05, 0.44]], radius: [0.06, 0.05], firmness: 0}
      carina-L: {detail: lit, points: [[head, 0.425, 0.024, 0.54], [0.478, 0.022, 0.485]], radius: [0.008, 0.014], firmness: 0}
      sutures:
        detail: lit
        form: patch
        radius: 0.007
        relief: -0.7
        reach: 0.1
        smooth: true
        parts:
          collar: {points: [[thorax, 0.085, 0, 0.56], [0.065, 0, 0.47], [0.1, 0, 0.38]]}
          flank: {points: [[thorax, -0.03, 0, 0.49], [-0.025, 0, 0.42], [-0.05, 0, 0.34]]}
          clypeus: {points: [[head, 0.51, 0, 0.48], [0.475, 0, 0.435], [0.47, 0, 0.38]]}
  waist:
    form: stroke
    points: [[thorax, -0.1, 0, 0.41], [waist, -0.28, 0, 0.43]]
    radius: 0.02
    lit: {points: [[thorax, -0.12, 0, 0.38], [waist, -0.2, 0, 0.38], [-0.28, 0, 0.41]], radius: 0.023, finish: gloss}
  neck: {form: stroke, points: [[thorax, 0.15, 0, 0.45], head], radius: 0.02, lit: {radius: 0.028, colour: legs}}
  eye-L:
    role: eye
    form: mark
    points: [[head, 0.44, 0.085, 0.53]]
    radius: 0.032
    glyph: "●"
    colour: white
    finish: gloss
    lit: {points: [[head, 0.38, 0.105, 0.515]], radius: 0.031, width: 0.6, scales: 0.008}
  markings:
    detail: lit
    form: patch
    colour: band
    blur: 1
    parts:
      vertex: {points: [[head, 0.3, 0, 0.6], [0.42, 0, 0.56]], radius: [0.15, 0.09], width: 1.4, blur: 0.8}
      saddle: {points: [[thorax, 0.12, 0, 0.56], [0.04, 0, 0.54]], radius: [0.11, 0.075], blur: 0.8}
      blush: {points: [[waist, -0.24, 0, 0.43]], radius: 0.12, colour: coat, opacity: 0.8}
      # The pale hind margin of each of the gaster's plates, and the step down to the next.
      margin1..4:
        points:
          - [waist, -0.41 | -0.52 | -0.615 | -0.68, 0, 0.6 | 0.58 | 0.51 | 0.41]
          - [-0.41 | -0.5 | -0.58 | -0.65, 0, 0.44 | 0.42 | 0.385 | 0.34]
          - [-0.36 | -0.435 | -0.51 | -0.6, 0, 0.31 | 0.28 | 0.27 | 0.27]
        radius: 0.016
        smooth: true
        reach: 0.16
        relief: 0.45
        opacity: 0.22
        colour: amber
  appendages:
    form: stroke
    colour: legs
    finish: gloss
    parts:
      mandible-L: {points: [[head, 0.5, 0.06, 0.42], [0.59, 0.06, 0.39], [0.62, 0.01, 0.33]], radius: [0.024, 0.004], smooth: true,
        lit: false}
      jaw1..2:
        detail: lit
        points:
          - [head, 0.485, 0.052 | -0.052, 0.4]
          - [0.535, 0.08 | -0.08, 0.385]
          - [0.572, 0.07 | -0.07, 0.358]
          - [0.588, 0.046 | -0.046, 0.328]
          - [0.59, 0.016 | -0.016, 0.312]
        radius: [0.022, 0.026, 0.018, 0.002]
        across: [0.6, 0.3 | -0.3, 0.75]
        width: 0.7
        smooth: true
        colour: coat
        tip: band
      left-tooth1..2: {detail: lit, points: [[head, 0.522 + 0.022 n, 0.07, 0.392 - 0.018 n], [0.519 + 0.022 n, 0.038, 0.371 - 0.018 n]],
        radius: [0.012, 0.001]}
      right-tooth1..2:
        detail: lit
        points: [[head, 0.522 + 0.022 n, -0.07, 0.392 - 0.018 n], [0.519 + 0.022 n, -0.038, 0.371 - 0.018 n]]
        radius: [0.012, 0.001]
      antenna-L:
        role: antler
        points: [[head, 0.42, 0.04, 0.57], antenna-elbow-L, antenna-tip-L]
        radius: 0.008
        lit: false
      # One is held high and the other reaches ahead, so that they part when seen from the side.
      scapes:
        detail: lit
        radius: [0.009, 0.0065, 0.008, 0.0115]
        smooth: true
        colour: coat
        tip: legs
        parts:
          left-scape: {points: [[head, 0.445, 0.04, 0.515], [0.446, 0.06, 0.57], [antenna-L, 0.435, 0.085, 0.67], [0.435, 0.11, 0.76]]}
          right-scape: {points: [[head, 0.48, -0.035, 0.475], [0.52, -0.042, 0.508], [antenna-R, 0.6, -0.055, 0.56], [0.685, -0.07, 0.605]]}
      funiculi:
        detail: lit
        radius: [0.007, 0.008, 0.0095, 0.011, 0.008]
        smooth: true
        pattern: stripes
        pattern-size: 0.03
        pattern-colour: coat
        parts:
          left-funiculus: {points: [[antenna-L, 0.435, 0.11, 0.76], [0.51, 0.135, 0.79], [0.59, 0.16, 0.795], [0.665, 0.18, 0.78], [0.725, 0.195, 0.745]]}
          right-funiculus: {points: [[antenna-R, 0.685, -0.07, 0.605], [0.745, -0.085, 0.57], [0.79, -0.1, 0.515], [0.815, -0.11, 0.45], [0.82, -0.12, 0.38]]}
      leg1..3-L:
        points: [[+hip1..3-L, 0, 0, 0.04], knee1..3-L, ankle1..3-L, L1..3]
        radius: [0.018, 0.006]
        lit: false
      spur1..3-L:
        detail: lit
        points: [[knee1..3-L, 0.378 | 0 | -0.398, 0.305 | 0.402 | 0.363, 0.17], [0.37 | 0.008 | -0.392, 0.294 | 0.394 | 0.354, 0.125]]
        radius: [0.004, 0.001]
  # Each leg rises to a knee above the rig's, and runs out in a long foot.
  legs:
    detail: lit
    finish: gloss
    outline: true
    parts:
      coxa1..3-L:
        points:
          - [thorax, 0.125 | 0.005 | -0.08, 0.035, 0.39 | 0.36 | 0.355]
          - [0.138 | 0 | -0.1, 0.052, 0.345 | 0.328 | 0.325]
          - [hip1..3-L, 0.15 | 0.005 | -0.115, 0.075, 0.28 | 0.29 | 0.29]
        radius: [0.03, 0.027 | 0.024 | 0.025, 0.014]
        smooth: true
        outline: false
        underside: darker
        firmness: 0.3
        finish: satin
      femur1..3-L:
        points:
          - [hip1..3-L, 0.15 | 0.005 | -0.115, 0.075, 0.275 | 0.285 | 0.285]
          - [0.168 | 0.008 | -0.135, 0.1, 0.28 | 0.293 | 0.298]
          - [0.205 | 0.015 | -0.18, 0.15 | 0.16 | 0.155, 0.318 | 0.345 | 0.362]
          - [0.238 | 0.021 | -0.217, 0.186 | 0.206 | 0.198, 0.346 | 0.383 | 0.405]
          - [0.275 | 0.027 | -0.258, 0.225 | 0.255 | 0.245, 0.37 | 0.415 | 0.442]
          - [0.305 | 0.03 | -0.29, 0.255 | 0.29 | 0.28, 0.378 | 0.425 | 0.455]
        radius: [0.013, 0.014, 0.02, 0.02, 0.0155, 0.0145]
        tip: legs
      tibia1..3-L:
        points:
          - [hip1..3-L, 0.305 | 0.03 | -0.29, 0.255 | 0.29 | 0.28, 0.378 | 0.425 | 0.455]
          - [0.318 | 0.029 | -0.305, 0.264 | 0.306 | 0.293, 0.356 | 0.402 | 0.43]
          - [knee1..3-L, 0.374 | 0.003 | -0.392, 0.302 | 0.397 | 0.359, 0.173 | 0.183 | 0.188]
          - [0.378 | 0 | -0.398, 0.305 | 0.402 | 0.363, 0.155 | 0.165 | 0.17]
        radius: [0.012, 0.0095, 0.015, 0.0105]
        colour: "#582410"
        texture: shaggy
        fringe: 0.011
        tip: legs
      # Five segments, each of which flares at its far end.
      tarsus1..3-L:
        points:
          - [knee1..3-L, 0.378 | 0 | -0.398, 0.305 | 0.402 | 0.363, 0.155 | 0.165 | 0.17]
          - [+L1..3, -0.031 | 0.012 | 0.031, -0.013 | -0.032 | -0.013, 0.052]
          - [-0.024 | 0.009 | 0.024, -0.01 | -0.024 | -0.01, 0.043]
          - [0.002 | -0.001 | -0.002, 0.001 | 0.002 | 0.001, 0.024]
          - [0.011 | -0.004 | -0.011, 0.005 | 0.011 | 0.005, 0.02]
          - [0.035 | -0.013 | -0.035, 0.014 | 0.035 | 0.014, 0.012]
          - [0.044 | -0.017 | -0.044, 0.018 | 0.045 | 0.018, 0.011]
          - [0.07 | -0.027 | -0.07, 0.029 | 0.071 | 0.029, 0.009]
          - [0.092 | -0.035 | -0.092, 0.038 | 0.093 | 0.038, 0.003]
        radius: [0.007, 0.01, 0.005, 0.0095, 0.0045, 0.009, 0.004, 0.008, 0.002]
        colour: legs
        tip: amber

# Parts that it no longer has, for files that change them.
retired:
  armour:
    parts:
      pronotum: {detail: lit, points: [[thorax, 0.1, 0, 0.46]], radius: 0.096, outline: true}
      joints1..3-L: {detail: lit, form: mark, points: [knee1..3-L, ankle1..3-L], radius: [0.02, 0.014], colour: band}
      plate1..4:
        detail: lit
        points: [[waist, -0.39 | -0.47 | -0.55 | -0.625, 0, 0.46 | 0.45 | 0.425 | 0.39], [-0.43 | -0.5 | -0.58 | -0.7, 0, 0.457 | 0.443 | 0.413 | 0.35]]
        radius: [0.135 | 0.146 | 0.124 | 0.084, 0.15 | 0.144 | 0.113 | 0.02]
        outline: true
        pattern: none
        finish: gloss
        colour: "#24120c"
        tip: "#3c1e10"
      coxa1..3-L: {detail: lit, points: [[+hip1..3-L, 0, -0.02, 0.06], [0, 0.015, 0.005]], radius: [0.034, 0.022]}
      femur1..3-L:
        detail: lit
        points: [[+hip1..3-L, 0, 0, 0.01], [0.09 | 0.02 | -0.1, 0.12, -0.005], knee1..3-L]
        radius: [0.014, 0.026, 0.013]
        outline: true
        tip: legs
      node: {detail: lit, points: [[waist, -0.205, 0, 0.41], [-0.195, 0, 0.5]], radius: [0.034, 0.014], width: 1.4}
  appendages:
    parts:
      tarsus1..3-L: {detail: lit, points: [ankle1..3-L, L1..3], radius: [0.009, 0.005], colour: coat, pattern: stripes, pattern-size: 0.022}
      funiculus-L:
        detail: lit
        points: [[antenna-L, 0.535, 0.19, 0.73], [0.572, 0.203, 0.73], [0.61, 0.215, 0.722], [0.651, 0.228, 0.704], [0.69, 0.24, 0.68],
          [0.725, 0.251, 0.649], [0.755, 0.26, 0.615], [0.776, 0.266, 0.58], [0.79, 0.27, 0.55]]
        radius: [0.0065, 0.008, 0.009, 0.0105, 0.008]
        smooth: true
        pattern: stripes
        pattern-size: 0.03
