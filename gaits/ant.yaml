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
  coat: ["#d75f00", "#743016"]
  legs: ["#d7875f", "#582814"]
  band: "#2c160e"
  white: ["#ffffff", "#120c0a"]

# The flesh: chains of tapered capsules. A point is a joint, or [joint, x, y, z] to ride on that
# joint, or [x, y, z] to ride on the same one as the point before.
body:
  armour:
    texture: solid
    finish: satin
    pattern: wrinkles
    pattern-size: 0.03
    underside: darker
    firmness: 0.5
    parts:
      gaster:
        points: [[waist, -0.43, 0, 0.46], [-0.5, 0, 0.44], tail]
        radius: [0.165, 0.16, 0.04]
        lit: false
      # The gaster's plates, each tucked under the one before.
      plate1..4:
        detail: lit
        points: [[waist, -0.39 | -0.47 | -0.55 | -0.625, 0, 0.46 | 0.45 | 0.425 | 0.39], [-0.43 | -0.5 | -0.58 | -0.7, 0, 0.457 | 0.443 | 0.413 | 0.35]]
        radius: [0.135 | 0.146 | 0.124 | 0.084, 0.15 | 0.144 | 0.113 | 0.02]
        outline: true
        pattern: none
        finish: gloss
        colour: "#24120c"
        tip: "#3c1e10"
      thorax:
        points: [[thorax, 0.08, 0, 0.44], [-0.07, 0, 0.41]]
        radius: [0.095, 0.07]
        trunk: true
        lit: {points: [[thorax, 0.21, 0, 0.455], [0.12, 0, 0.46], [0.03, 0, 0.44], [-0.04, 0, 0.41]], radius: [0.045, 0.086, 0.072, 0.05], width: 0.85,
          trunk: false}
      head:
        points: [head, [0.45, 0, 0.45]]
        radius: [0.125, 0.08]
        lit: {points: [[head, 0.335, 0, 0.515], [0.4, 0, 0.485], [0.44, 0, 0.455], [0.475, 0, 0.425]], radius: [0.085, 0.094, 0.08, 0.06], width: 1.2}
      sutures:
        detail: lit
        form: patch
        radius: 0.009
        relief: -0.7
        reach: 0.1
        parts:
          collar: {points: [[thorax, 0.05, 0, 0.54], [0.06, 0, 0.44], [0.11, 0, 0.37]]}
          flank: {points: [[thorax, -0.03, 0, 0.48], [-0.02, 0, 0.41], [0.01, 0, 0.36]]}
          clypeus: {points: [[head, 0.51, 0, 0.48], [0.46, 0, 0.43], [0.45, 0, 0.38]]}
      propodeum: {detail: lit, points: [[thorax, -0.085, 0, 0.425], [-0.125, 0, 0.395]], radius: [0.06, 0.042], width: 0.85}
      coxa1..3-L: {detail: lit, points: [[+hip1..3-L, 0, -0.02, 0.06], [0, 0.015, 0.005]], radius: [0.034, 0.022]}
      femur1..3-L:
        detail: lit
        points: [[+hip1..3-L, 0, 0, 0.01], [0.09 | 0.02 | -0.1, 0.12, -0.005], knee1..3-L]
        radius: [0.014, 0.026, 0.013]
        outline: true
        tip: legs
      node: {detail: lit, points: [[waist, -0.205, 0, 0.41], [-0.195, 0, 0.5]], radius: [0.034, 0.014], width: 1.4}
  waist: {form: stroke, points: [[thorax, -0.1, 0, 0.41], [waist, -0.28, 0, 0.43]], radius: 0.02, lit: {radius: 0.026}}
  neck: {form: stroke, points: [[thorax, 0.15, 0, 0.45], head], radius: 0.02, lit: {radius: 0.036}}
  eye-L:
    role: eye
    form: mark
    points: [[head, 0.44, 0.085, 0.53]]
    radius: 0.032
    glyph: "●"
    colour: white
    finish: gloss
    lit: {points: [[head, 0.39, 0.1, 0.52]], radius: 0.03, width: 0.7, scales: 0.008}
  appendages:
    form: stroke
    colour: legs
    finish: gloss
    parts:
      mandible-L: {points: [[head, 0.5, 0.06, 0.42], [0.59, 0.06, 0.39], [0.62, 0.01, 0.33]], radius: [0.024, 0.004], smooth: true, lit: false}
      # The jaws gape, and one is set above the other, so that they cross when they close.
      jaw1..2:
        detail: lit
        points:
          - [head, 0.49, 0.05 | -0.05, 0.415 | 0.4]
          - [0.548 | 0.528, 0.095 | -0.095, 0.395 | 0.358]
          - [0.595 | 0.568, 0.08 | -0.08, 0.362 | 0.325]
          - [0.61 | 0.595, 0.03 | -0.03, 0.33 | 0.315]
        radius: [0.02, 0.02, 0.013, 0.002]
        smooth: true
        colour: coat
        tip: band
      left-tooth1..2: {detail: lit, points: [[head, 0.53 + 0.028 n, 0.088, 0.405 - 0.02 n], [0.52 + 0.026 n, 0.05, 0.39 - 0.02 n]], radius: [0.01, 0.001]}
      right-tooth1..2: {detail: lit, points: [[head, 0.5 + 0.024 n, -0.088, 0.375 - 0.02 n], [0.52 + 0.024 n, -0.05, 0.375 - 0.02 n]], radius: [0.01, 0.001]}
      antenna-L:
        role: antler
        points: [[head, 0.42, 0.04, 0.57], antenna-elbow-L, antenna-tip-L]
        radius: 0.008
        lit:
          points: [[head, 0.47, 0.035, 0.5], antenna-elbow-L, [antenna-elbow-L, 0.64, 0.24, 0.77], antenna-tip-L]
          radius: [0.006, 0.009, 0.008, 0.011]
          colour: legs
          pattern: stripes
          pattern-size: 0.03
      leg1..3-L:
        points: [[+hip1..3-L, 0, 0, 0.04], knee1..3-L, ankle1..3-L, L1..3]
        radius: [0.018, 0.006]
        lit: {points: [knee1..3-L, ankle1..3-L], radius: [0.015, 0.01]}
      spur1..3-L: {detail: lit, points: [[+ankle1..3-L, 0, 0, 0.03], [-0.03, 0, -0.005]], radius: [0.004, 0.001]}
      tarsus1..3-L: {detail: lit, points: [ankle1..3-L, L1..3], radius: [0.009, 0.005], colour: coat, pattern: stripes, pattern-size: 0.022}

# Parts that it no longer has, for files that change them.
retired:
  armour:
    parts:
      pronotum: {detail: lit, points: [[thorax, 0.1, 0, 0.46]], radius: 0.096, outline: true}
      joints1..3-L: {detail: lit, form: mark, points: [knee1..3-L, ankle1..3-L], radius: [0.02, 0.014], colour: band}
