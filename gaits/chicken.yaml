# A chicken, 0.5 m to the top of its comb. As it walks its head stays still in the world, and then
# darts forward, once in each step.
#
# The head's hold and thrust are those of pigeons (Kroker and others, 2013), at second hand. That
# the hold takes half a step and vanishes in a run, and the duties, are recalled and were not
# checked. The speeds, proportions and poses are estimates. `man 5 amble` explains every key.
format: 2
like: two-legs
about: a chicken, which holds its head still
habitat: pasture
mass: 2.4
herd: {young-scale: 0.55, feeding: peck}

joints:
  body: {at: [0, 0, 0.26]}
  neck: {parent: body, at: [0.075, 0, 0.29], level: true, steer: 14}
  crest: {parent: neck, at: [0.085, 0, 0.375], steer: 12}
  head: {parent: crest, at: [0.125, 0, 0.445], level: true, steer: 18}
  beak: {parent: head, by: [0.08, 0, -0.01]}
  dock: {parent: body, at: [-0.105, 0, 0.31], steer: -10, spring: 0.3, friction: 0.6}
  tail: {parent: dock, by: [-0.075, 0, 0.12]}
  shoulder-L: {parent: body, at: [0.045, 0.07, 0.295]}
  wing-L: {parent: shoulder-L, at: [-0.115, 0.07, 0.255]}

  # The thigh is hidden in the feathers. What looks like a knee that bends backwards is the hock.
  hip-L: {parent: body, at: [-0.03, 0.04, 0.25]}
  knee-L: {parent: hip-L, at: [0.035, 0.045, 0.195]}
  hock-L: {parent: knee-L, at: [-0.03, 0.04, 0.1]}
  ball-L: {parent: hock-L, at: [-0.005, 0.035, 0.008]}
  L: {parent: ball-L, at: [0.025, 0.035, 0]}

limbs: {L: hip-L}

gaits:
  walk:
    duty: 0.65
    stride: 0.26
    speed: 0.32
    speeds: [0.1, 0.9]
    lift: 0.06
    crest: 0.45
    fold: 85
    pose:
      body.roll: {swing: 3, peak: 0.3}
      dock: {swing: 4, cycles: 2}
  run:
    duty: 0.42
    stride: 0.55
    speed: 1.7
    speeds: [0.8, 3.5]
    from-froude: 0.3
    lift: 0.075
    fold: 80
    pose:
      body: -14
      body.up: -0.02
      body.roll: {swing: 5, peak: 0.25}
      neck: 52
      head: -4
      shoulder: {mean: -22, swing: 14, cycles: 2}
      shoulder.yaw: {mean: -30, swing: 8, cycles: 2}
      dock: 14

postures:
  # It looks about in jerks.
  stand:
    period: 6
    pose:
      body.girth: {mean: 1, swing: 0.015, cycles: 3}
      head.yaw: {keys: {0.2: 0, 0.22: -45, 0.4: -45, 0.42: 15, 0.6: 15, 0.62: 45, 0.8: 45, 0.82: 0}}
      L.forward: 0.04
      R.forward: -0.025

# A gesture repeats. Its phase 0 is the pose that tells.
gestures:
  peck:
    period: 2
    seconds: 0.5
    pose:
      body: {keys: {0: -42, 0.08: -36, 0.16: -42, 0.24: -36, 0.32: -42, 0.55: -16, 0.8: -16}}
      body.up: {keys: {0: -0.04, 0.32: -0.04, 0.55: -0.01, 0.8: -0.01}}
      neck: {keys: {0: -32, 0.08: -8, 0.16: -32, 0.24: -8, 0.32: -32, 0.55: 50, 0.8: 50}}
      head: {keys: {0: -65, 0.34: -65, 0.55: -15, 0.8: -25}}

# Each colour as glyphs are drawn in it, and as it is under light.
colours:
  coat: ["#d7875f", "#7c3c1e"]
  hackle: ["#d7af5f", "#c4802e"]
  wing: ["#af5f00", "#6a2c16"]
  tail: ["#008787", "#16302c"]
  comb: ["#ff3030", "#b82820"]
  horn: ["#d7af00", "#a88c48"]
  eye: ["#ffffff", "#d08020"]

body:
  trunk:
    points: [[body, 0.035, 0, 0.262], [-0.025, 0, 0.25], [-0.1, 0, 0.305]]
    radius: [0.088, 0.092, 0.048]
    width: 0.85
    trunk: true
    pattern: feathers
    pattern-size: 0.011
    underside: "#2c2018"
    finish: satin
    lit: {points: [[body, 0.045, 0, 0.272], [-0.022, 0, 0.262], [-0.1, 0, 0.308]], radius: [0.08, 0.082, 0.046], width: 0.92}
  neck:
    points: [neck, crest, [+head, -0.004, 0, -0.006]]
    radius: [0.06, 0.04, 0.03]
    colour: hackle
    pattern: feathers
    pattern-size: 0.014
    lit:
      points: [[+neck, -0.004, 0, 0.012], crest, [+head, -0.008, 0, -0.012]]
      radius: [0.06, 0.041, 0.027]
      smooth: true
      pattern-size: 0.006
      finish: satin
      firmness: 0.7
      colour: "#b06424"
      tip: hackle
  # A cape of pointed feathers, which lie down the neck and over the shoulders.
  hackle1..7-L:
    detail: lit
    points:
      - [+crest, -0.028 cos(22 n - 12), 0.028 sin(22 n - 12), 0.005]
      - [+neck, -0.054 cos(22 n - 12), 0.054 sin(22 n - 12), 0.05 - 0.003 n]
      - [body, 0.066 - 0.078 cos(22 n - 12), 0.08 sin(22 n - 12), 0.356 - 0.011 n + 0.006 cos(180 n)]
    radius: [0.012, 0.012, 0.001]
    firmness: 0.8
    finish: satin
    pattern: feathers
    pattern-size: 0.005
    colour: "#b87028"
    tip: hackle
  saddle:
    detail: lit
    points: [[body, -0.03, 0, 0.31], [-0.09, 0, 0.322]]
    radius: [0.036, 0.036]
    width: 1.3
    texture: shaggy
    fringe: 0.045
    colour: "#a85c22"
  head:
    points: [[+head, 0.004, 0, 0]]
    radius: 0.04
    texture: pale
    colour: hackle
    lit: {points: [[+head, -0.004, 0, -0.002], [0.018, 0, 0]], radius: [0.032, 0.022], width: 0.85}
  face: {detail: lit, form: patch, points: [[+head, 0.016, 0, 0.002], [0.022, 0, -0.014]], radius: 0.015, reach: 0.03, colour: comb}
  eye-L:
    role: eye
    form: mark
    points: [[+head, 0.016, 0.033, 0.008]]
    radius: 0.006
    glyph: o
    colour: eye
    finish: gloss
    lit: {points: [[+head, 0.016, 0.022, 0.006]], radius: 0.0052, pupil: round}
  beak:
    points: [[+head, 0.032, 0, -0.003], beak]
    radius: [0.017, 0.002]
    finish: satin
    texture: solid
    colour: horn
    lit: {points: [[+head, 0.034, 0, 0], [0.054, 0, -0.002], [0.069, 0, -0.011]], radius: [0.011, 0.007, 0.001], smooth: true}
  gape: {detail: lit, form: patch, points: [[+head, 0.034, 0, -0.005], [0.064, 0, -0.009]], radius: 0.0008, reach: 0.012, colour: tail}
  comb:
    colour: comb
    texture: solid
    finish: satin
    outline: true
    width: 0.4
    parts:
      comb:
        detail: fine
        points: [[+head, 0.03, 0, 0.034], [0.004, 0, 0.046], [-0.024, 0, 0.04]]
        radius: [0.011, 0.017, 0.015]
        lit: {points: [[+head, 0.036, 0, 0.018], [0.008, 0, 0.034], [-0.028, 0, 0.036]], outline: false}
      crown: {detail: coarse, form: mark, glyph: M, points: [[+head, -0.018, 0, 0.056], [-0.006, 0, 0.058], [0.006, 0, 0.058], [0.018, 0, 0.056]]}
      point1..4:
        detail: fine
        points: [[+head, 0.04 - 0.016 n, 0, 0.042], [0.056 - 0.024 n, 0, 0.058 | 0.072 | 0.072 | 0.06]]
        radius: [0.012, 0.005]
        lit: {radius: [0.011, 0.002], outline: false, points: [[+head, 0.042 - 0.016 n, 0, 0.034], [0.056 - 0.023 n, 0, 0.05 | 0.066 | 0.068 | 0.06]]}
      lobe: {detail: coarse, form: mark, glyph: U, points: [[+head, 0.04, 0, -0.04]]}
      wattle-L:
        detail: fine
        points: [[+head, 0.03, 0.008, -0.024], [0.032, 0.011, -0.05]]
        radius: [0.008, 0.015]
        lit: {points: [[+head, 0.028, 0.008, -0.014], [0.03, 0.011, -0.038]]}
  wing-L:
    role: wing
    points: [[+shoulder-L, -0.01, 0, -0.018], [-0.07, 0.006, -0.034], wing-L]
    radius: [0.04, 0.046, 0.012]
    width: 0.35
    outline: true
    texture: solid
    colour: wing
    pattern: feathers
    pattern-size: 0.026
    lit:
      points: [[+shoulder-L, -0.005, -0.002, -0.01], [-0.05, 0.008, -0.016], [-0.115, 0.01, -0.018]]
      radius: [0.03, 0.042, 0.02]
      width: 0.5
      smooth: true
      outline: false
      firmness: 0.6
      finish: satin
      pattern-size: 0.009
      colour: "#742c18"
      tip: "#1c3038"
  quills:
    detail: lit
    outline: true
    finish: satin
    width: 0.3
    parts:
      quill1..5-L:
        points: [[+shoulder-L, -0.06, 0.016, 0.01 n - 0.064], [-0.115, 0.022 - 0.003 n, 0.012 n - 0.074], [0.006 n - 0.185, 0.002 - 0.003 n, 0.008 n - 0.055]]
        radius: [0.01, 0.011, 0.004]
        colour: "#7c4420"
        tip: "#3c2414"
  tail:
    role: tail
    colour: tail
    texture: solid
    finish: satin
    width: 0.45
    smooth: true
    pattern: feathers
    pattern-size: 0.02
    parts:
      sickle1..3:
        points:
          - dock
          - [+dock, -0.03 | -0.05 | -0.06, 0, 0.1 | 0.06 | 0.02]
          - [-0.09 | -0.11 | -0.105, 0, 0.135 | 0.07 | 0.01]
          - [-0.155 | -0.155 | -0.13, 0, 0.1 | 0.025 | -0.03]
        radius: [0.032, 0.03, 0.022, 0.007]
        lit: false
      plume1..8:
        detail: lit
        outline: true
        pattern: feathers
        pattern-size: 0.004
        width: 0.4
        tip: "#1c5044"
        points:
          - [+dock, 0.01, 0, 0]
          - [-0.008 - 0.008 n, 0.012 sin(140 n), 0.122 - 0.014 n]
          - [-0.075 - 0.005 n, 0.02 sin(140 n), 0.178 - 0.022 n]
          - [-0.145 + 0.002 n, 0.026 sin(140 n), 0.165 - 0.025 n]
          - [-0.19 + 0.006 n, 0.028 sin(140 n), 0.11 - 0.023 n]
        radius: [0.022, 0.015, 0.013, 0.009, 0.001]
  drumstick-L:
    points: [[+knee-L, -0.02, 0, 0], [+hock-L, 0.008, 0, 0.018]]
    radius: [0.042, 0.014]
    lit:
      points: [[+knee-L, -0.016, 0.002, 0.004], [-0.034, 0.008, -0.04], [+hock-L, 0.016, 0.006, 0.024], [0.002, 0, 0.002]]
      radius: [0.042, 0.036, 0.022, 0.013]
      width: 0.8
      firmness: 0.5
      colour: "#50301c"
      tip: "#6c4020"
      pattern: feathers
      pattern-size: 0.008
  feet:
    role: paw
    form: stroke
    colour: horn
    finish: satin
    radius: [0.006, 0.003]
    scales: 0.009
    parts:
      shank-L: {points: [hock-L, ball-L, [+ball-L, 0.062, 0, -0.003]], radius: [0.009, 0.007, 0.003], lit: {points: [hock-L, ball-L], radius: [0.009, 0.0075]}}
      hock-knob-L: {detail: lit, points: [[+hock-L, 0.004, 0, 0.012], hock-L], radius: 0.0105}
      spur-L: {detail: lit, points: [[+hock-L, 0.016, 0, -0.062], [-0.006, 0, -0.06]], radius: [0.004, 0.0005]}
      hind-toe-L: {points: [ball-L, [+ball-L, -0.028, 0, -0.003]], lit: {points: [ball-L, [+ball-L, -0.018, -0.004, 0], [-0.032, -0.008, -0.006]]}}
      toe1..2-L: {points: [ball-L, [+ball-L, 0.042, 0.032 | -0.032, -0.003]], lit: false}
      claw1..3-L:
        detail: lit
        points:
          - ball-L
          - [+ball-L, 0.018 | 0.03 | 0.022, 0.018 | 0 | -0.016, -0.004 | 0.003 | 0.011]
          - [0.032 | 0.056 | 0.042, 0.034 | 0 | -0.03, -0.007 | 0.001 | 0.011]
          - [0.04 | 0.072 | 0.054, 0.044 | 0 | -0.038, -0.012 | -0.007 | 0.003]
        radius: [0.006, 0.0045, 0.004, 0.001]
