# A red kangaroo, 1.45 m tall.
#
# Its time on the ground, 0.14 s at 6 m/s, is from Kram and Dawson (1998), at second hand. The
# rate of 2.3 hops a second, the bones, the poses and the range of speed are estimates.
#
# Lengths are metres: x forward, y to its left, z up. Angles are degrees, anticlockwise as it faces
# right. A phase is a fraction of the stride. `man 5 amble` explains every key.
format: 2
about: a red kangaroo
habitat: desert
mass: 55
herd: {young-scale: 0.6}
hip-height: 0.75   # as it hops; it stands in a crouch

# Where each joint is when it stands, on its heels and its tail. A left joint gets a right twin.
# `level` joints are posed by their angle above level, `steer` bends a joint into a turn, and
# `spring` makes it trail behind the body.
joints:
  body: {at: [0, 0, 0.58]}
  chest: {parent: body, at: [0.12, 0, 0.84], steer: 8}
  neck: {parent: chest, at: [0.23, 0, 1.06], level: true, steer: 12}
  head: {parent: neck, at: [0.31, 0, 1.33], level: true, steer: 16}
  muzzle: {parent: head, at: [0.58, 0, 1.27]}
  ear-L: {parent: head, at: [0.28, 0.065, 1.41], spring: 0.3, friction: 0.6}
  dock: {parent: body, at: [-0.2, 0, 0.44], level: true, steer: -10}
  tail-bend: {parent: dock, at: [-0.46, 0, 0.17], level: true, steer: -10}
  tail-end: {parent: tail-bend, at: [-0.8, 0, 0.07], level: true, steer: -10}
  tail: {parent: tail-end, at: [-1.2, 0, 0.07]}

  shoulder-L: {parent: chest, at: [0.26, 0.11, 0.98]}
  elbow-L: {parent: shoulder-L, at: [0.35, 0.13, 0.83]}
  wrist-L: {parent: elbow-L, at: [0.52, 0.09, 0.86]}
  hand-L: {parent: wrist-L, at: [0.57, 0.08, 0.75]}

  # Each joint of a leg bends the way it is bent here.
  hip-L: {parent: body, at: [-0.05, 0.13, 0.54]}
  knee-L: {parent: hip-L, at: [0.2, 0.13, 0.44]}
  heel-L: {parent: knee-L, at: [-0.09, 0.13, 0.05]}
  ball-L: {parent: heel-L, at: [0.2, 0.13, 0.035]}
  L: {parent: ball-L, at: [0.34, 0.13, 0]}

# Each limb's end, and the joint it hangs from.
limbs: {L: hip-L}

gaits:
  # Both feet at once. The tail swings down as the legs trail, and up as they reach forward, which
  # keeps the trunk from pitching.
  hop:
    feet: {L: 0, R: 0}     # the phase at which each touches down
    duty: 0.33             # the share of the stride that it stays down
    sweep: 0.86            # how far it passes under the body meanwhile
    speed: 6               # m/s, at which these figures hold
    speeds: [2.5, 11]
    stride-power: 0.95     # it goes faster by hopping further, at nearly the same rate
    lift: 0.26
    crest: 0.62            # how far through its swing a foot is highest
    trail: 0.3             # how far a foot follows through behind
    reach: 0.15            # and stretches past its mark
    fold: 14               # how far the toes fold back
    bob: 0.2
    pose:
      body: {mean: -26, swing: -4, peak: 0.35}
      body.up: {mean: 0.22, swing: 0.1, peak: 0.48}
      chest: -12
      feet.forward: -0.35
      feet.pitch: {keys: {0.1: 0, 0.29: 12, 0.6: 12, 0.85: 0}}   # the toes stay flat as the heels rise
      neck: 55
      head: -8
      ear-L: -15
      ear-R: 20
      shoulder: {mean: 10, swing: 8, peak: 0.5}
      dock: {mean: -10, swing: 10, peak: 0.92}
      tail-bend: {mean: -6, swing: 16, peak: 0.02}
      tail-end: {mean: 10, swing: 18, peak: 0.12}

# A posture's curves go round once in its `period`, in seconds.
postures:
  stand:
    period: 8
    pose:
      body.girth: {mean: 1, swing: -0.02, cycles: 3}
      head.yaw: {keys: {0.45: 0, 0.52: -55, 0.68: -55, 0.75: 0}}
      ear-L: -30
      ear-R: {keys: {0.2: 12, 0.22: 45, 0.28: 40, 0.3: 12}}
  # Bent double, on its hands.
  graze:
    like: stand
    seconds: 1.2
    pose:
      body: -62
      body.forward: 0.08
      body.up: -0.04
      chest: -28
      neck: -32
      head: {mean: -58, swing: 3, cycles: 10}
      head.yaw: ~
      shoulder: 42
      elbow: -42
      dock: -52
      tail-bend: -26

# Each colour as glyphs are drawn in it, and as it is under light.
colours:
  coat: ["#d7875f", "#8a5e40"]
  cream: ["#d7af87", "#d4c4aa"]
  dark: ["#af5f00", "#4a3426"]
  white: ["#ffffff", "#2c1a10"]
  back: "#6c3e26"
  pale: "#9c8266"
  grey: "#7c7064"
  sole: "#7c6850"

# The flesh: chains of tapered capsules. A point is a joint, or [joint, x, y, z] to ride on that
# joint, or [x, y, z] to ride on the same one as the point before.
body:
  trunk:
    points: [[body, -0.1, 0, 0.52], [-0.01, 0, 0.64], [chest, 0.1, 0, 0.86], neck]
    radius: [0.21, 0.24, 0.19, 0.125]
    underside: cream
    width: 0.85
    trunk: true
    lit: {points: [[body, -0.115, 0, 0.535], [-0.06, 0, 0.7], [chest, 0.085, 0, 0.89], [+neck, -0.015, 0, -0.035]],
      radius: [0.17, 0.232, 0.19, 0.125], width: 0.76}
  bib:
    detail: fine
    form: patch
    points: [[chest, 0.33, 0, 1.1], [0.32, 0, 0.8], [body, 0.26, 0, 0.62]]
    radius: 0.09
    width: 1.4
    texture: pale
    colour: cream
    blur: 0.6
  neck: {points: [neck, head], radius: [0.11, 0.075],
    lit: {points: [[chest, 0.205, 0, 1.02], [neck, 0.275, 0, 1.18], [+head, 0.01, 0, -0.025]], radius: [0.138, 0.096, 0.072], width: 0.88,
    smooth: true}}
  head: {points: [[head, 0.34, 0, 1.33], [0.45, 0, 1.305], muzzle], radius: [0.11, 0.072, 0.048], texture: pale, underside: cream,
    lit: {points: [[head, 0.35, 0, 1.335], [0.45, 0, 1.318], [0.548, 0, 1.285]], radius: [0.088, 0.066, 0.045], width: 0.9, tip: grey}}
  eye-L: {role: eye, form: mark, points: [[head, 0.405, 0.074, 1.36]], radius: 0.018, glyph: o, colour: white, finish: gloss, pupil: round,
    lids: 0.5,
    lit: {points: [[head, 0.425, 0.062, 1.353]], radius: 0.0175}}
  nose: {role: nose, form: mark, points: [[head, 0.615, 0, 1.28]], radius: 0.02, colour: white,
    lit: {form: patch, points: [[head, 0.6, 0, 1.296], [0.58, 0, 1.315]], radius: 0.02, reach: 0.01, colour: "#141010"}}
  ear-L:
    role: ear
    points: [ear-L, [0.24, 0.165, 1.55], [0.215, 0.24, 1.67]]
    radius: [0.035, 0.055, 0.02]
    across: [1, 0.8, 0]
    width: 0.5
    texture: pale
    lit: {points: [[+ear-L, 0.035, -0.022, -0.03], [-0.005, 0.036, 0.075], [-0.024, 0.072, 0.16]], radius: [0.032, 0.055, 0.024],
      smooth: true, across: [0.7, 1, -0.2],
      width: 0.46, tip: sole}
  tail:
    role: tail
    points: [dock, tail-bend, tail-end, tail]
    radius: [0.16, 0.09, 0.052, 0.015]
    smooth: true
    tip: cream
    lit:
      points: [[body, -0.16, 0, 0.52], [dock, -0.32, 0, 0.36], [tail-bend, -0.52, 0, 0.16], [tail-end, -0.8, 0, 0.055],
        [-0.98, 0, 0.045], [-1.14, 0, 0.05]]
      radius: [0.145, 0.102, 0.076, 0.055, 0.04, 0.022]
      tip: pale
      underside: pale
  arm-L: {points: [shoulder-L, elbow-L, wrist-L, hand-L], radius: [0.06, 0.042, 0.027, 0.028], tip: darker,
    lit: {points: [[elbow-L, 0.3, 0.125, 0.812], [0.33, 0.122, 0.805]], radius: 0.034, width: 0.9, tip: coat}}
  leg-L:
    points: [hip-L, knee-L, heel-L, ball-L, [L, 0.36, 0.13, 0.025]]
    radius: [0.21, 0.125, 0.04, 0.036, 0.022]
    width: 0.7
    tip: lighter
    lit: {points: [[body, -0.13, 0.075, 0.52], [hip-L, 0.06, 0.12, 0.45]], radius: [0.14, 0.08], width: 0.66, tip: coat}
  # In glyphs these must be stouter than life to keep their outlines.
  caricature:
    detail: glyphs
    parts:
      shank-L: {points: [knee-L, heel-L, ball-L, [+L, 0.06, 0, 0.025]], radius: [0.125, 0.06, 0.058, 0.05]}
      forearm-L: {points: [elbow-L, wrist-L, hand-L], radius: [0.05, 0.046, 0.044]}
      tail: {points: [tail-bend, tail-end, tail], radius: [0.09, 0.07, 0.042], smooth: true}
  modelling:
    detail: lit
    parts:
      thigh-L: {points: [[body, -0.05, 0.115, 0.62], [hip-L, 0.115, 0.15, 0.49]], radius: [0.2, 0.098], width: 0.58, firmness: 0.35}
      shoulder-L: {points: [[chest, 0.19, 0.07, 1.01], [shoulder-L, 0.26, 0.112, 0.92], [elbow-L, 0.3, 0.125, 0.81]],
        radius: [0.09, 0.068, 0.04], width: 0.8}
      cheek-L: {points: [[head, 0.37, 0.026, 1.295], [0.47, 0.014, 1.282]], radius: [0.058, 0.038], underside: cream}
      chin: {points: [[head, 0.42, 0, 1.265], [0.545, 0, 1.243]], radius: [0.045, 0.023], colour: cream}
      # The right arm is carried a little ahead of the left, so that both show from the side.
      lower-arm-L: {points: [[elbow-L, 0.315, 0.125, 0.805], [0.39, 0.11, 0.775], [0.49, 0.088, 0.735], [0.512, 0.084, 0.712]],
        radius: [0.042, 0.038, 0.023, 0.028], width: 0.9, tip: pale}
      lower-arm-R: {points: [[elbow-R, 0.315, -0.125, 0.81], [0.4, -0.11, 0.815], [0.51, -0.088, 0.815], [0.54, -0.084, 0.8]],
        radius: [0.042, 0.038, 0.023, 0.028], width: 0.9, tip: pale}
      claw1..3-L: {points: [[elbow-L, 0.515, 0.056 + 0.014 n, 0.71], [0.546 - 0.006 n, 0.044 + 0.018 n, 0.684 - 0.004 n],
        [0.544 - 0.01 n, 0.04 + 0.018 n, 0.652]],
        radius: [0.015, 0.012, 0.005], colour: dark}
      claw1..3-R: {points: [[elbow-R, 0.542, -0.056 - 0.014 n, 0.8], [0.58 - 0.006 n, -0.044 - 0.018 n, 0.782 - 0.004 n],
        [0.586 - 0.01 n, -0.04 - 0.018 n, 0.75]],
        radius: [0.015, 0.012, 0.005], colour: dark}
      hamstring-L:
        points: [[hip-L, 0.115, 0.15, 0.485], [knee-L, 0.06, 0.14, 0.345], [0.008, 0.12, 0.2], [+heel-L, 0.062, -0.025, 0.006]]
        radius: [0.096, 0.096, 0.062, 0.044]
        width: 0.68
        tip: pale
      foot-L:
        role: paw
        points: [[+heel-L, 0.025, -0.025, -0.012], [0.075, -0.025, -0.002], [0.18, -0.025, -0.008], [+L, -0.11, -0.022, 0.042],
          [0.06, -0.02, 0.027]]
        radius: [0.034, 0.046, 0.04, 0.045, 0.029]
        colour: pale
        underside: sole
      toenail-L: {points: [[+L, 0.072, -0.02, 0.025], [0.118, -0.02, 0.008]], radius: [0.016, 0.005], colour: white, finish: satin,
        firmness: 1}
      outer-toe-L: {points: [[+L, -0.13, 0, 0.032], [-0.06, 0.02, 0.022], [-0.005, 0.026, 0.016]],
        radius: [0.026, 0.022, 0.014], colour: sole, firmness: 0.5}
      toes-L: {form: patch, points: [[+L, 0.08, -0.02, 0.02]], radius: 0.17, blur: 1, opacity: 0.85, colour: dark}
  markings:
    detail: lit
    form: patch
    parts:
      back: {points: [[dock, -0.36, 0, 0.48], [body, -0.28, 0, 0.74], [chest, -0.05, 0, 1.02], [neck, 0.2, 0, 1.24]],
        radius: [0.12, 0.21, 0.2, 0.08],
        reach: 0.06, blur: 1, opacity: 0.9, colour: back}
      cheek: {points: [[head, 0.55, 0, 1.255], [0.47, 0, 1.275], [0.39, 0, 1.3]], radius: [0.02, 0.026, 0.012], reach: 0.12, blur: 0.9,
        opacity: 0.9, colour: cream}
      paw-L: {points: [[elbow-L, 0.53, 0.086, 0.69]], radius: 0.08, blur: 1, colour: dark}
      paw-R: {points: [[elbow-R, 0.57, -0.086, 0.79]], radius: 0.08, blur: 1, colour: dark}
      haunch: {points: [[body, -0.06, 0, 0.81], [0.1, 0, 0.75], [0.17, 0, 0.66]], radius: [0.02, 0.07, 0.04], reach: 0.22, relief: -0.1}
      flank: {points: [[chest, 0.26, 0, 0.84], [body, 0.17, 0, 0.65], [0.04, 0, 0.42]], radius: [0.13, 0.13, 0.09], reach: 0.03, blur: 1,
        opacity: 0.5, colour: cream}
      whisker-mark: {points: [[head, 0.548, 0, 1.28], [0.505, 0, 1.29]], radius: [0.014, 0.008], reach: 0.07, blur: 0.7, opacity: 0.8,
        colour: white}
      belly: {points: [[chest, 0.27, 0, 0.82], [body, 0.18, 0, 0.62], [0.03, 0, 0.4]], radius: [0.11, 0.1, 0.07], blur: 0.8, opacity: 0.85,
        colour: cream}
      mouth: {points: [[head, 0.595, 0, 1.255], [0.545, 0, 1.247], [0.495, 0, 1.255]], radius: 0.0028, reach: 0.07, opacity: 0.8,
        colour: white}
      inner-ear-L: {points: [[+ear-L, 0.024, 0.055, 0.042], [-0.002, 0.08, 0.13]], radius: [0.04, 0.034], blur: 0.4, relief: -0.8,
        opacity: 0.8, colour: "#c8ac98"}
      tendon-L: {points: [[knee-L, 0.02, 0.13, 0.28], [+heel-L, 0.05, -0.02, 0.04]], radius: [0.03, 0.022], reach: 0.08, relief: -0.22}

# Parts that it no longer has, for files that change them.
retired:
  modelling:
    parts:
      hamstring-R:
        points: [[hip-R, 0.1, -0.17, 0.49], [knee-R, 0.091, -0.168, 0.302], [0.068, -0.16, 0.147], [+heel-R, 0.11, -0.03, 0.015]]
        radius: [0.125, 0.094, 0.058, 0.042]
        width: 0.7
        smooth: true
        tip: pale
      foot-R:
        points: [[+heel-R, 0.1, -0.03, 0.009], [0.182, -0.042, 0.014], [0.27, -0.056, 0.016], [+R, -0.03, -0.07, 0.051]]
        radius: [0.042, 0.044, 0.046, 0.032]
        width: 1.1
        smooth: true
        colour: pale
        tip: sole
      toenail-R: {points: [[+R, -0.013, -0.072, 0.051], [0.041, -0.078, 0.026]], radius: [0.017, 0.004], colour: white, finish: satin,
        firmness: 1}
      outer-toe-R: {points: [[+heel-R, 0.25, -0.082, 0.01], [+R, -0.115, -0.122, 0.042], [-0.06, -0.135, 0.026]],
        radius: [0.028, 0.024, 0.01], colour: sole, tip: dark, firmness: 0.5}
      toes-R: {form: patch, points: [[+R, -0.005, -0.07, 0.02]], radius: 0.15, blur: 1, opacity: 0.8, colour: dark}
  sole-L: {detail: glyphs, points: [heel-L, ball-L, [+L, 0.06, 0, 0.025]], radius: [0.055, 0.055, 0.045]}
