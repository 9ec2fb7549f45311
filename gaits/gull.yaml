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
    fold: 35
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
    dihedral: 24
    pose:
      wrist.roll: {mean: -14, swing: 3, cycles: 0.17}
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
    lift: 0.03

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
  mantle: ["#8fa8c0", "#808a96"]
  black: ["#707890", "#202024"]
  bill: ["#e8b820", "#d8a828"]
  eye: ["#ffffff", "#d8c060"]
  leg: ["#e09880", "#c89484"]

body:
  trunk:
    points: [[+body, 0.07, 0, 0.005], [+body, -0.02, 0, -0.002], dock]
    radius: [0.068, 0.076, 0.036]
    trunk: true
    colour: white
    pattern: feathers
    pattern-colour: shadow
    pattern-size: 0.025
    lit: {pattern: none, finish: satin, radius: [0.064, 0.07, 0.032]}
  neck:
    points: [neck, head]
    radius: [0.05, 0.038]
    colour: white
    finish: satin
    lit: {points: [[+neck, -0.008, 0, -0.004], [+head, -0.002, 0, -0.026]], radius: [0.058, 0.031], firmness: 0.3}
  head:
    points: [head, [+head, 0.025, 0, -0.003]]
    radius: [0.045, 0.034]
    texture: pale
    colour: white
    finish: satin
    lit: {points: [[+head, -0.002, 0, -0.004], [0.028, 0, -0.001], [0.06, 0, -0.007]], radius: [0.039, 0.032, 0.015], width: 0.9, firmness: 0.4}
  streaks: {detail: lit, form: patch, points: [[+head, -0.02, 0, 0.03], [-0.042, 0, -0.03]], radius: 0.04, blur: 1, opacity: 0.45, colour: "#a8a49c"}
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
          points: [[+head, 0.06, 0, -0.003], [0.108, 0, -0.006], [0.121, 0, -0.011], [0.125, 0, -0.019]]
          radius: [0.011, 0.009, 0.006, 0.0015]
          outline: true
      whole-bill: {detail: coarse, points: [[+head, 0.05, 0, -0.004], bill], radius: [0.015, 0.005]}
      lower-bill:
        detail: fine
        points: [jaw, [+jaw, 0.052, 0, -0.003]]
        radius: [0.007, 0.005]
        lit: {points: [[+jaw, 0.008, 0, 0], [0.062, 0, -0.004], [0.077, 0, -0.002]], radius: [0.007, 0.0065, 0.003], outline: true}
  gape: {form: stroke, detail: coarse, during: [call], points: [jaw, [+jaw, 0.065, 0, -0.003]], colour: bill}
  bill-spot: {form: patch, detail: lit, points: [[+jaw, 0.062, 0, -0.007]], radius: 0.006, width: 2, colour: "#d83020"}
  eye-L:
    form: mark
    role: eye
    points: [[+head, 0.02, 0.035, 0.012]]
    radius: 0.006
    glyph: o
    colour: eye
    pupil: round
    lids: 0.2
    lit: {points: [[+head, 0.018, 0.03, 0.007]], radius: 0.0062}
  brow-L:
    detail: lit
    form: patch
    points: [[+head, 0.024, 0.026, 0.011], [-0.006, 0.033, 0.008]]
    radius: [0.011, 0.006]
    blur: 1
    opacity: 0.6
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
    lit: {points: [[+dock, 0.02, 0, 0], [+tail, 0.035, 0, 0]], radius: [0.04, 0.06], width: 0.16, finish: satin}
  rump: {detail: lit, points: [dock, [+tail, 0.04, 0, 0]], radius: [0.03, 0.005], finish: satin, colour: white}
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
      points: [[+shoulder-L, -0.05, -0.02, -0.005], [+elbow-L, -0.04, 0, 0], [+wrist-L, -0.052, 0, 0], [-0.08, 0.12, 0], [-0.13, 0.25, 0], [-0.205, 0.365, 0]]
      radius: [0.08, 0.082, 0.078, 0.067, 0.043, 0.004]
      width: 0.16
      outline: false
      underside: "#a4acb4"
      pattern-size: 0.024
  scapulars-L:
    detail: lit
    during: [fly, glide]
    points: [[+body, 0.03, 0.025, 0.03], [-0.09, 0.012, 0.025]]
    radius: [0.048, 0.026]
    colour: mantle
    finish: satin
  wing-edges:
    detail: lit
    during: [fly, glide]
    form: patch
    across: [0, 0, 1]
    reach: 0.03
    parts:
      coverts-L:
        points: [[+shoulder-L, -0.02, 0, 0], [+elbow-L, -0.005, 0, 0], [+wrist-L, -0.02, 0, 0], [-0.055, 0.12, 0]]
        radius: [0.055, 0.05, 0.045, 0.025]
        blur: 0.5
        relief: 0.25
        opacity: 0.8
        colour: "#b4bac0"
      trailing-L: {points: [[+shoulder-L, -0.135, 0, 0], [+elbow-L, -0.128, 0, 0], [+wrist-L, -0.135, 0, 0]], radius: 0.02, blur: 0.4, colour: white}
  wing-tip-L:
    form: patch
    during: [fly, glide]
    points: [[+wing-L, 0.01, -0.02, 0]]
    radius: 0.13
    blur: 0.15
    texture: solid
    colour: black
    lit: {points: [[+wing-L, -0.02, 0, 0], [0.115, -0.17, 0]], radius: [0.11, 0.02], blur: 0.3}
  mirror-L: {form: patch, detail: lit, during: [fly, glide], points: [[+wing-L, 0.006, -0.03, 0]], radius: 0.008, reach: 0.004, colour: white}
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
      points: [[+body, 0.045, 0.056, 0.018], [-0.06, 0.056, 0.02], [-0.2, 0.028, 0.026]]
      radius: [0.036, 0.044, 0.016]
      smooth: true
      width: 0.5
      outline: false
      firmness: 0.7
      pattern-size: 0.015
      pattern-colour: "#747e8a"
  back:
    detail: lit
    during: [walk, stand, sit]
    points: [[+body, 0.03, 0, 0.022], [-0.15, 0, 0.026]]
    radius: [0.054, 0.024]
    width: 1.1
    colour: mantle
    pattern: feathers
    pattern-size: 0.015
    pattern-colour: "#747e8a"
  folded-tip-L:
    role: wing
    during: [walk, stand, sit]
    points: [[+body, -0.2, 0.025, 0.026], [+body, -0.33, 0.008, 0.035]]
    radius: [0.018, 0.004]
    width: 0.4
    texture: solid
    colour: black
  tertials:
    detail: lit
    during: [walk, stand, sit]
    form: patch
    points: [[+body, -0.19, 0, 0.05], [-0.205, 0, 0.03], [-0.195, 0, 0.01]]
    radius: 0.005
    reach: 0.04
    colour: white
  spot1..3:
    detail: lit
    during: [walk, stand, sit]
    form: patch
    points: [[+body, -0.215 - 0.03 n, 0, 0.029 + 0.002 n]]
    radius: 0.004
    reach: 0.03
    colour: white
  thigh-L: {detail: lit, points: [[+hip-L, -0.008, -0.004, -0.01], [-0.03, 0, -0.052]], radius: [0.024, 0.007], finish: satin, colour: white}
  leg-L: {form: stroke, points: [[+hip-L, -0.025, 0, -0.04], hock-L, ankle-L, L], radius: 0.005, colour: leg}
  web-L:
    detail: lit
    points: [[+ankle-L, 0.004, 0, -0.004], [+L, -0.012, 0, 0.004]]
    radius: [0.005, 0.021]
    across: [0, 0, 1]
    width: 0.18
    colour: leg
