# A herring gull. Its stroke is 67 degrees times span^-0.24, and with its speed and beat gives a
# Strouhal number near 0.21 (Nudds, Taylor and Thomas 2004), which is how its speed was chosen.
# The span of 1.35 m and the 3.1 Hz are recalled, and were not checked; the rest are estimates.
# Lengths are metres: x forward, y to its left, z up. Angles are degrees.
format: 2
about: a gull, on the wing and on foot
habitat: shore
view: side
stage: grass
mass: 1
herd: {resting: sit}

# It is laid out with its wings spread, and folds them on the ground.
joints:
  body: {at: [0, 0, 0.22]}
  neck: {parent: body, at: [0.12, 0, 0.25], steer: 15}
  head: {parent: neck, at: [0.165, 0, 0.36], steer: 20}
  bill: {parent: head, at: [0.28, 0, 0.345]}
  jaw: {parent: head, at: [0.205, 0, 0.345]}
  dock: {parent: body, at: [-0.14, 0, 0.215], steer: -12}
  tail: {parent: dock, at: [-0.29, 0, 0.21]}

  shoulder-L: {parent: body, at: [0.06, 0.045, 0.26]}
  elbow-L: {parent: shoulder-L, at: [0.06, 0.17, 0.26]}
  wrist-L: {parent: elbow-L, at: [0.1, 0.33, 0.26]}
  wing-L: {parent: wrist-L, at: [-0.07, 0.675, 0.26]}

  hip-L: {parent: body, at: [0.02, 0.035, 0.19]}
  hock-L: {parent: hip-L, at: [-0.035, 0.035, 0.1]}
  ankle-L: {parent: hock-L, at: [-0.015, 0.035, 0.008]}
  L: {parent: ankle-L, at: [0.035, 0.035, 0]}

limbs: {L: hip-L}

gaits:
  fly:
    kind: flight
    speed: 10
    speeds: [1.5, 18]
    from-froude: 1.2
    frequency: 3.1
    stroke: 62
    dihedral: 7
    downstroke: 0.53
    fold: 30
    height: 3
    pose:
      neck: -52
      head: 48
      hip: -50
      hock: -36
      ankle: -85
  glide:
    like: fly
    speeds: [8, 16]
    from-froude: ~
    stroke: 0
    dihedral: 27
    pose:
      wrist.roll: {mean: -12, swing: 3, cycles: 0.17}
      body.roll: {swing: -8, cycles: 0.11}
      dock.roll: {swing: 10, cycles: 0.11, lag: 1}
  walk:
    like: folded
    feet: {L: 0, R: 0.5}
    duty: 0.62
    stride: 0.2
    speed: 0.45
    speeds: [0.15, 1.6]
    from-froude: 0
    lift: 0.025
    crest: 0.6
    fold: 18

postures:
  stand:
    like: folded
    period: 7
    pose:
      head.yaw: {keys: {0.1: 0, 0.14: 40, 0.35: 40, 0.39: 0, 0.6: 0, 0.64: -35, 0.8: -35, 0.84: 0}}
  sit:
    like: stand
    from: stand
    pose: {body.sink: 1, body.width: 1.15, neck: 12, head: -12}
  folded:
    hidden: true
    pose: {shoulder.yaw: 80, elbow.yaw: -160, wrist.yaw: 146}

gestures:
  # The long call: a bow, and then the head thrown up with the bill wide.
  call:
    period: 3
    pose:
      neck: {keys: {0: -12, 0.35: -25, 0.55: -10, 0.7: -75, 0.8: -75}}
      head: {keys: {0: 62, 0.35: 55, 0.55: 10, 0.7: 10, 0.8: 10}}
      jaw: {keys: {0: -38, 0.08: -20, 0.16: -38, 0.24: -20, 0.32: -38, 0.45: 0, 0.85: 0}}

colours:
  white: ["#ffffff", "#dcdcda"]
  shadow: "#b8bcc2"
  mantle: ["#8fa8c0", "#626e7e"]
  lining: "#c4ccd8"
  black: ["#707890", "#202024"]
  bill: ["#e8b820", "#d8a828"]
  eye: ["#ffffff", "#d8c060"]
  leg: ["#e09880", "#c09488"]

# Under light, the toes and some rows of feathers are one line that runs out to each tip and back.
body:
  trunk:
    points: [[+body, 0.07, 0, 0.005], [+body, -0.02, 0, -0.002], dock]
    radius: [0.068, 0.076, 0.036]
    trunk: true
    colour: white
    pattern: feathers
    pattern-colour: shadow
    pattern-size: 0.025
    lit:
      points: [[+body, 0.065, 0, 0.002], [0, 0, -0.004], [-0.075, 0, -0.008], [+dock, 0, 0, -0.006], [+tail, 0.06, 0, -0.002]]
      radius: [0.064, 0.07, 0.06, 0.04, 0.013]
      width: 0.92
      firmness: 0.6
      finish: satin
      pattern: none
  belly:
    detail: lit
    during: [walk, stand, sit]
    points: [[+body, 0.085, 0, 0.007], [0.015, 0, -0.02], [-0.065, 0, -0.022], [-0.16, 0, -0.01]]
    radius: [0.068, 0.073, 0.059, 0.027]
    width: 0.92
    smooth: true
    firmness: 0.8
    finish: satin
    colour: white
  crop:
    detail: lit
    during: [fly, glide]
    points: [[+body, 0.05, 0, -0.003], [+neck, 0.028, 0, 0.024], [+head, 0.014, 0, -0.014]]
    radius: [0.066, 0.047, 0.029]
    width: 0.9
    smooth: true
    firmness: 0.85
    finish: satin
    colour: white
  neck:
    points: [neck, head]
    radius: [0.05, 0.038]
    colour: white
    finish: satin
    lit:
      points: [[+body, 0.068, 0, 0.002], [+neck, -0.002, 0, 0], [0.027, 0, 0.052], [+head, 0.005, 0, -0.012]]
      radius: [0.063, 0.057, 0.045, 0.036]
      width: 0.92
      smooth: true
      firmness: 0.7
  head:
    points: [head, [+head, 0.025, 0, -0.003]]
    radius: [0.045, 0.034]
    texture: pale
    colour: white
    finish: satin
    lit: {points: [[+head, 0.002, 0, -0.006], [0.024, 0, -0.005], [0.058, 0, -0.011]], radius: [0.037, 0.031, 0.0125], width: 0.86,
      smooth: true, firmness: 0.7}
  streaks: {detail: lit, form: patch, points: [[+head, -0.02, 0, 0.03], [-0.042, 0, -0.03]], radius: 0.04, blur: 1, opacity: 0.2,
    colour: "#a8a49c"}
  bill:
    colour: bill
    finish: satin
    texture: solid
    parts:
      upper-bill:
        detail: fine
        points: [[+head, 0.045, 0, -0.002], [+bill, -0.024, 0, 0.008], [-0.012, 0, 0.001]]
        radius: [0.012, 0.009, 0.003]
        lit:
          points: [[+head, 0.056, 0, -0.008], [0.08, 0, -0.0105], [0.1, 0, -0.012], [0.112, 0, -0.017], [0.117, 0, -0.026]]
          radius: [0.0105, 0.0078, 0.0076, 0.005, 0.0008]
          width: 0.72
          smooth: true
          outline: true
      whole-bill: {detail: coarse, points: [[+head, 0.05, 0, -0.004], bill], radius: [0.015, 0.005]}
      lower-bill:
        detail: fine
        points: [jaw, [+jaw, 0.052, 0, -0.003]]
        radius: [0.007, 0.005]
        lit:
          points: [[+jaw, 0.004, 0, -0.003], [0.04, 0, -0.0055], [0.057, 0, -0.008], [0.072, 0, -0.008]]
          radius: [0.008, 0.0048, 0.0062, 0.0016]
          width: 0.85
          outline: true
  gape: {form: stroke, detail: coarse, during: [call], points: [jaw, [+jaw, 0.065, 0, -0.003]], colour: bill}
  bill-spot: {form: patch, detail: lit, points: [[+jaw, 0.058, 0, -0.0105]], radius: 0.0048, width: 2, blur: 0.4, colour: "#d03820"}
  nostril: {form: patch, detail: lit, points: [[+head, 0.079, 0, -0.009], [0.089, 0, -0.0098]], radius: [0.0005, 0.001], reach: 0.01,
    colour: "#584010"}
  gape-line: {form: patch, detail: lit, points: [[+head, 0.047, 0, -0.0185], [0.056, 0, -0.0168], [0.075, 0, -0.017]],
    radius: [0.0003, 0.0008, 0.0004], reach: 0.03, colour: "#846030"}
  eye-L:
    form: mark
    role: eye
    points: [[+head, 0.02, 0.035, 0.012]]
    radius: 0.006
    glyph: o
    colour: eye
    pupil: round
    lids: 0.2
    lit: {points: [[+head, 0.026, 0.024, 0.003]], radius: 0.0056}
  brow-L:
    detail: lit
    form: patch
    points: [[+head, 0.034, 0.02, 0.002], [0.024, 0.024, 0.005], [0.002, 0.03, 0.002]]
    radius: [0.006, 0.009, 0.004]
    blur: 1
    opacity: 0.4
    relief: -0.15
    colour: mantle
  tail:
    role: tail
    points: [dock, [+tail, 0.04, 0, 0]]
    radius: [0.04, 0.07]
    across: [0, 0, 1]
    width: 0.22
    colour: white
    pattern: feathers
    pattern-colour: shadow
    pattern-size: 0.02
    lit: {points: [[+dock, 0.01, 0, 0], [+tail, 0.045, 0, 0.004]], radius: [0.034, 0.026], width: 0.18, finish: satin, pattern-size: 0.012}
  rump: {detail: lit, points: [dock, [+tail, 0.045, 0, 0.004]], radius: [0.038, 0.011], finish: satin, colour: white}
  vent: {detail: lit, during: [fly, glide], points: [[+body, -0.04, 0, -0.018], [+dock, 0.02, 0, -0.02], [+tail, 0.05, 0, -0.006]],
    radius: [0.056, 0.042, 0.014], width: 1.15, smooth: true, firmness: 0.6, finish: satin, colour: white}
  rectrices-L:
    detail: lit
    during: [fly, glide]
    points: [[+tail, 0, 0.011, 0.01], [0.11, 0.006, 0.014], [0.002, 0.033, 0.003], [0.12, 0.012, 0.008], [0.009, 0.053, -0.009], [0.13, 0.018, 0], [0.022, 0.069, -0.024]]
    radius: 0.015
    across: [0, 0.5, 1]
    width: 0.3
    finish: satin
    colour: "#ccccca"
    pattern: feathers
    pattern-size: 0.014
  closed-tail-L:
    detail: lit
    during: [walk, stand, sit]
    points: [[+dock, -0.01, 0.016, -0.008], [+tail, 0.07, 0.019, -0.002], [0.016, 0.018, 0.001]]
    radius: [0.018, 0.021, 0.02]
    across: [0, 0.55, 0.85]
    width: 0.26
    firmness: 0.3
    finish: satin
    colour: "#d0d0ce"
    pattern: feathers
    pattern-size: 0.008
  wing-L:
    role: wing
    during: [fly, glide]
    points: [[+shoulder-L, -0.055, 0, 0], [+elbow-L, -0.04, 0, 0], [+wrist-L, -0.055, 0, 0], [-0.095, 0.17, 0], wing-L]
    radius: [0.08, 0.085, 0.08, 0.058, 0.008]
    across: [0, 0, 1]
    width: 0.12
    smooth: true
    outline: true
    colour: mantle
    underside: white
    pattern: feathers
    pattern-size: 0.032
    lit:
      points: [[+shoulder-L, -0.022, -0.005, -0.006], [-0.014, 0.06, -0.002], [+elbow-L, -0.004, 0.03, 0.001], [+wrist-L, -0.02, -0.01, 0.004], [-0.04, 0.08, 0.002], [-0.068, 0.17, 0]]
      radius: [0.062, 0.052, 0.048, 0.046, 0.032, 0.01]
      across: [-0.2, 0, 1]
      width: 0.25
      outline: false
      finish: satin
      underside: lining
      pattern: none
  # Each is tilted a little, so that it laps over the next as a slat does.
  flight-feathers:
    detail: lit
    during: [fly, glide]
    across: [-0.2, 0.14, 1]
    width: 0.16
    outline: true
    finish: satin
    colour: mantle
    underside: "#a4acb8"
    parts:
      primary1..10-L:
        points:
          - [+wrist-L, -0.066 + 0.0044 n, 0.009 n - 0.008, 0.001 n - 0.005]
          - [-0.146 - 0.001 n + 0.00052 n n, 0.02 n + 0.0008 n n - 0.006, 0.0001 n n - 0.021]
          - [-0.175 - 0.024 sin(1.75 n n) - 0.001 n, 0.03 n + 0.0007 n n - 0.006, -0.027 - 0.0004 n]
        radius: [0.012, 0.018 + 0.0002 n, 0.016 - 0.0008 n]
        across: [-0.2, 0.14 + 0.05 cos(140 n), 1]
        width: 0.2 + 0.04 cos(180 n)
      secondary1..12-L:
        points:
          - [elbow-L, 0.01 + 0.002 n, 0.085 + 0.0195 n, 0.257 + 0.0004 n]
          - [-0.091 + 0.0012 n + 0.0015 cos(140 n), 0.062 + 0.022 n, 0.234 + 0.0002 n]
        radius: [0.016, 0.017]
      secondaries-L:
        points: [[+shoulder-L, -0.06, 0.055, -0.005], [-0.146, 0.026, -0.022], [-0.06, 0.02, -0.005], [+body, -0.088, 0.044, 0.017]]
        radius: 0.019
      greater-covert1..12-L:
        points:
          - [elbow-L, 0.04 + 0.002 n, 0.066 + 0.021 n, 0.264 + 0.0004 n]
          - [-0.036 + 0.002 n + 0.003 cos(140 n), 0.05 + 0.0225 n, 0.247 + 0.0005 n]
        radius: [0.017, 0.0125]
        width: 0.32
        underside: lining
      primary-covert1..6-L:
        points: [[+wrist-L, -0.04 + 0.003 n, 0.012 n - 0.012, 0.002], [-0.118 + 0.0008 n n, 0.028 n - 0.01, 0.00022 n n - 0.013]]
        radius: [0.017, 0.012 - 0.0004 n]
        width: 0.32
        underside: lining
  arm-L:
    detail: lit
    during: [fly, glide]
    points: [[+shoulder-L, -0.016, -0.012, 0], [-0.01, 0.05, 0.006], [+elbow-L, -0.004, 0.02, 0.009], [+wrist-L, -0.02, -0.01, 0.011], [-0.04, 0.09, 0.006]]
    radius: [0.046, 0.038, 0.034, 0.032, 0.014]
    across: [-0.16, 0, 1]
    width: 0.45
    smooth: true
    finish: satin
    colour: mantle
    pattern: feathers
    pattern-size: 0.011
    pattern-colour: "#505a68"
    underside: white
  armpit-L: {detail: lit, during: [fly, glide], points: [[+body, 0.06, 0.03, 0.018], [-0.01, 0.034, 0.012], [-0.08, 0.026, 0.006]],
    radius: [0.034, 0.038, 0.024], finish: satin, colour: white}
  scapulars-L:
    detail: lit
    during: [fly, glide]
    points: [[+body, 0.045, 0.014, 0.035], [-0.02, 0.018, 0.038], [-0.11, 0.016, 0.026]]
    radius: [0.034, 0.034, 0.017]
    width: 1.15
    underside: white
    colour: mantle
    finish: satin
    pattern: feathers
    pattern-size: 0.014
    pattern-colour: "#848e9a"
  wing-edges:
    detail: lit
    during: [fly, glide]
    form: patch
    across: [0, 0, 1]
    reach: 0.03
    parts:
      coverts-L:
        points: [[+shoulder-L, 0.04, 0.02, 0], [+elbow-L, 0.044, 0.02, 0], [+wrist-L, 0.028, 0, 0], [0.006, 0.07, 0]]
        radius: [0.022, 0.012, 0.01, 0.004]
        blur: 0.8
        opacity: 0.8
        colour: white
      trailing-L:
        points: [[+elbow-L, -0.172, -0.11, -0.02], [-0.156, 0.15, -0.02], [+wrist-L, -0.2, 0.02, -0.02], [-0.222, 0.15, -0.02]]
        radius: [0.022, 0.02, 0.02, 0.016]
        blur: 0.4
        colour: white
  wing-tip-L:
    form: patch
    during: [fly, glide]
    points: [[+wing-L, 0.01, -0.02, 0]]
    radius: 0.13
    blur: 0.15
    texture: solid
    colour: black
    lit:
      points: [[+wrist-L, -0.04, 0.17, -0.01], [-0.165, 0.35, -0.03], [-0.092, 0.205, -0.02], [-0.185, 0.3, -0.03], [-0.135, 0.21, -0.02], [-0.195, 0.26, -0.03], [-0.182, 0.18, -0.03]]
      radius: [0.008, 0.04, 0.012, 0.032, 0.011, 0.022, 0.012]
      across: [0, 0, 1]
      reach: 0.02
      blur: 0.25
  mirror-L: {form: patch, detail: lit, during: [fly, glide], points: [[+wrist-L, -0.156, 0.324, -0.028], [-0.163, 0.334, -0.028]],
    radius: 0.006, across: [0, 0, 1], reach: 0.02, colour: white}
  apical-spots-L: {detail: lit, during: [fly, glide], form: patch, across: [0, 0, 1], reach: 0.02, colour: white, radius: [0.006, 0.012], smooth: true,
    points: [[+wrist-L, -0.194, 0.37, -0.03], [-0.208, 0.324, -0.03], [-0.216, 0.284, -0.03], [-0.22, 0.245, -0.03], [-0.213, 0.16, -0.03]]}
  folded-wing-L:
    role: wing
    during: [walk, stand, sit]
    points: [[+body, 0.04, 0.052, 0.025], [+body, -0.08, 0.045, 0.025], [+body, -0.19, 0.028, 0.025]]
    radius: [0.048, 0.045, 0.02]
    width: 0.4
    outline: true
    colour: mantle
    pattern: feathers
    pattern-size: 0.013
    lit:
      points: [[+body, 0.052, 0.052, 0.008], [-0.015, 0.053, 0.008], [-0.09, 0.042, 0.008], [-0.15, 0.028, 0.012]]
      radius: [0.031, 0.047, 0.039, 0.022]
      across: [0, 1, 0.3]
      smooth: true
      width: 0.5
      outline: false
      firmness: 0.8
      finish: satin
      pattern-size: 0.015
      pattern-colour: "#78828e"
  back:
    detail: lit
    during: [walk, stand, sit]
    points: [[+body, 0.036, 0, 0.027], [-0.03, 0, 0.02], [-0.15, 0, 0.02]]
    radius: [0.051, 0.053, 0.024]
    width: 1.08
    smooth: true
    firmness: 0.6
    finish: satin
    colour: mantle
    pattern: feathers
    pattern-size: 0.015
    pattern-colour: "#848e9a"
  folded-tip-L:
    role: wing
    during: [walk, stand, sit]
    points: [[+body, -0.2, 0.025, 0.026], [+body, -0.33, 0.008, 0.035]]
    radius: [0.018, 0.004]
    width: 0.4
    texture: solid
    colour: black
    lit:
      points:
        - [+body, -0.15, 0.027, 0.006]
        - [-0.245, 0.021, 0.015]
        - [-0.318, 0.008, 0.028]
        - [-0.22, 0.024, 0.018]
        - [-0.288, 0.014, 0.034]
        - [-0.2, 0.027, 0.021]
        - [-0.262, 0.019, 0.037]
        - [-0.18, 0.028, 0.024]
        - [-0.236, 0.023, 0.038]
      radius: [0.014, 0.013, 0.003, 0.014, 0.005, 0.014, 0.006, 0.013, 0.006]
      across: [-0.1, 1, 0.3]
      width: 0.3
      outline: true
      finish: satin
      pattern: feathers
      pattern-size: 0.007
      pattern-colour: "#60606c"
  tertials-L:
    detail: lit
    during: [walk, stand, sit]
    points: [[+body, -0.085, 0.05, -0.01], [-0.173, 0.038, 0.002], [-0.1, 0.05, 0.008], [-0.191, 0.034, 0.015], [-0.1, 0.04, 0.028], [-0.209, 0.026, 0.029]]
    radius: [0.014, 0.009, 0.016, 0.009, 0.015, 0.008]
    pattern: feathers
    pattern-size: 0.012
    across: [-0.15, 1, 0.55]
    width: 0.3
    outline: true
    finish: satin
    colour: mantle
  tertials:
    detail: lit
    during: [walk, stand, sit]
    form: patch
    points: [[+body, -0.212, 0, 0.039], [-0.217, 0, 0.027], [-0.2, 0, 0.013], [-0.18, 0, -0.004]]
    radius: [0.002, 0.004, 0.003, 0.001]
    smooth: true
    blur: 0.4
    reach: 0.04
    colour: white
  spot1..3:
    detail: lit
    during: [walk, stand, sit]
    form: patch
    points: [[+body, -0.209 - 0.026 n, 0, 0.046 - 0.003 n], [-0.215 - 0.026 n, 0, 0.04 - 0.003 n], [-0.209 - 0.026 n, 0, 0.031 - 0.002 n]]
    radius: [0.001, 0.0018, 0.0002]
    opacity: 0.85
    reach: 0.03
    colour: white
  thigh-L:
    detail: lit
    during: [walk, stand, sit]
    points: [[+hip-L, -0.016, -0.008, -0.022], [-0.035, -0.001, -0.06], [-0.047, 0, -0.079]]
    radius: [0.03, 0.018, 0.0075]
    finish: satin
    colour: white
  leg-L:
    form: stroke
    points: [[+hip-L, -0.025, 0, -0.04], hock-L, ankle-L, L]
    radius: 0.005
    colour: leg
    lit:
      points: [[+hip-L, -0.03, 0, -0.06], [-0.045, 0, -0.08], [+hock-L, 0, 0, -0.002], [0.002, 0, -0.01], [0.006, 0, -0.024], [0.0165, 0, -0.074], [+ankle-L, 0.001, 0, 0.004]]
      radius: [0.0056, 0.0056, 0.0092, 0.0088, 0.0062, 0.0056, 0.0085]
      width: 0.8
      finish: satin
      scales: 0.003
      colour: "#b88c84"
      tip: leg
  toes-L:
    detail: lit
    role: paw
    form: stroke
    points:
      - [+L, 0.008, 0.044, 0.002]
      - [-0.018, 0.027, 0.009]
      - [+ankle-L, 0.002, 0, 0.006]
      - [+L, -0.012, 0, 0.013]
      - [0.026, 0, 0.003]
      - [-0.012, 0, 0.013]
      - [+ankle-L, 0.002, 0, 0.006]
      - [+L, -0.022, -0.022, 0.009]
      - [0.004, -0.036, 0.002]
    radius: [0.002, 0.0036, 0.0056, 0.0038, 0.002, 0.0038, 0.0056, 0.0036, 0.002]
    finish: satin
    scales: 0.003
    colour: leg
  hallux-L: {detail: lit, during: [walk, stand], form: stroke, points: [[+ankle-L, -0.003, 0, 0.008], [-0.014, -0.003, 0.002]],
    radius: [0.0035, 0.001], colour: leg}
  web-L:
    detail: lit
    points: [[+L, 0.003, 0.038, 0.002], [-0.012, 0.014, 0.006], [-0.042, 0, 0.009], [-0.012, 0.014, 0.006], [0.017, 0, 0.002], [-0.013, -0.012, 0.006], [-0.042, 0, 0.009], [-0.013, -0.012, 0.006], [0, -0.031, 0.002]]
    radius: [0.004, 0.018, 0.007, 0.018, 0.005, 0.016, 0.007, 0.016, 0.004]
    across: [0.16, 0, 1]
    width: 0.18
    finish: satin
    colour: "#a86c64"
