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
    lift: 0.048
    crest: 0.6
    fold: 65
    pose:
      body.roll: {swing: 3, peak: 0.3}
      dock: {swing: 4, cycles: 2}
  run:
    duty: 0.42
    stride: 0.55
    speed: 1.7
    speeds: [0.8, 3.5]
    from-froude: 0.3
    lift: 0.052
    crest: 0.6
    fold: 65
    pose:
      body: -14
      body.up: -0.008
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
  coat: ["#d7875f", "#44260e"]
  hackle: ["#d7af5f", "#bc8838"]
  wing: ["#af5f00", "#5c2414"]
  tail: ["#008787", "#101c1c"]
  comb: ["#ff3030", "#a82420"]
  horn: ["#d7af00", "#988048"]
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
    lit:
      points: [[body, 0.058, 0, 0.262], [0, 0, 0.246], [-0.066, 0, 0.26], [-0.112, 0, 0.302]]
      radius: [0.076, 0.082, 0.07, 0.046]
      width: 0.88
      finish: matte
      pattern-size: 0.009
      pattern-colour: "#140c08"
      underside: "#241810"
  # Soft feathers hide the tops of the legs.
  fluff:
    detail: lit
    role: tail
    points: [[body, -0.045, 0, 0.21], [-0.09, 0, 0.238]]
    radius: [0.045, 0.038]
    width: 1.12
    finish: matte
    texture: shaggy
    fringe: 0.026
    colour: "#2c1a0e"
    tip: "#282018"
  neck:
    points: [neck, crest, [+head, -0.004, 0, -0.006]]
    radius: [0.06, 0.04, 0.03]
    colour: hackle
    pattern: feathers
    pattern-size: 0.014
    lit:
      points: [[body, 0.06, 0, 0.282], [+neck, 0.004, 0, 0.036], [+crest, -0.006, 0, 0.012], [0.018, 0, 0.048], [+head, -0.004, 0, -0.006]]
      radius: [0.068, 0.052, 0.035, 0.028, 0.023]
      width: 0.9
      smooth: true
      pattern-size: 0.005
      finish: satin
      firmness: 0.6
      colour: coat
      pattern-colour: "#281008"
      tip: "#a05820"
  # A cape of fine feathers, which lie down the neck and over the shoulders.
  hackle1..7-L:
    detail: lit
    role: tail
    points:
      - [+crest, 0.009 - 0.025 cos(21 n - 10), 0.021 sin(21 n - 10), 0.038 + 0.005 cos(140 n)]
      - [+neck, 0.003 - 0.046 cos(21 n - 10), 0.042 sin(21 n - 10), 0.06 - 0.002 n]
      - [body, 0.062 - 0.06 cos(20 n - 10), 0.061 sin(20 n - 10), 0.344 - 0.005 n + 0.003 cos(180 n)]
    radius: [0.006, 0.0085, 0.004]
    firmness: 0.7
    finish: matte
    texture: shaggy
    fringe: 0.026
    colour: "#984c18 | #a4581c | #904418 | #a4581c | #984c18 | #a05420 | #884018"
    tip: "#c09038 | #b47c2c | #c4983c | #b0742c | #c09038 | #b47c2c | #b88430"
  cape:
    detail: lit
    role: tail
    points: [[+head, -0.008, 0, -0.001], [+crest, 0.013, 0, 0.052], [-0.005, 0, 0.014], [+neck, -0.002, 0, 0.052]]
    radius: [0.022, 0.028, 0.037, 0.047]
    width: 0.92
    smooth: true
    firmness: 1
    finish: matte
    texture: shaggy
    fringe: 0.026
    pattern: feathers
    pattern-size: 0.004
    colour: "#8c4418"
    tip: "#a86424"
  back:
    detail: lit
    points: [[body, 0.035, 0, 0.3], [-0.05, 0, 0.283]]
    radius: 0.048
    width: 1.25
    firmness: 0.5
    finish: matte
    pattern: feathers
    pattern-size: 0.008
    colour: wing
  saddle:
    detail: lit
    points: [[body, -0.055, 0, 0.292], [-0.1, 0, 0.312]]
    radius: [0.046, 0.042]
    width: 1.2
    finish: satin
    firmness: 0.8
    pattern: feathers
    pattern-size: 0.004
    colour: "#702c14"
    tip: "#8c481c"
  lancet1..5-L:
    detail: lit
    role: tail
    points:
      - [body, -0.028 - 0.015 n, 0.018, 0.324 + 0.005 n]
      - [-0.046 - 0.015 n, 0.051 - 0.002 n, 0.31 + 0.003 n]
      - [-0.066 - 0.015 n, 0.073 - 0.006 n, 0.294 - 0.004 n + 0.005 cos(170 n)]
    radius: [0.006, 0.007, 0.003]
    firmness: 0.8
    finish: matte
    texture: shaggy
    fringe: 0.026
    colour: "#702c14 | #843c18 | #783414 | #8c441c | #843c18"
    tip: "#b07028"
  head:
    points: [[+head, 0.004, 0, 0]]
    radius: 0.04
    texture: pale
    colour: hackle
    lit: {points: [[+head, 0, 0, -0.002], [0.026, 0, -0.002]], radius: [0.026, 0.016], width: 0.8, finish: satin, colour: "#8c4418"}
  face: {detail: lit, form: patch, points: [[+head, 0.022, 0, 0.001], [0.021, 0, -0.016]], radius: [0.0155, 0.016], reach: 0.03, blur: 0.25,
    colour: comb}
  ear-lobe-L: {detail: lit, points: [[+head, 0.004, 0.0205, -0.012], [0.003, 0.021, -0.019]], radius: [0.0045, 0.006], width: 0.4,
    outline: true, finish: satin, colour: "#b8a490"}
  eye-L:
    role: eye
    form: mark
    points: [[+head, 0.016, 0.033, 0.008]]
    radius: 0.006
    glyph: o
    colour: eye
    finish: gloss
    lit: {points: [[+head, 0.018, 0.016, 0.004]], radius: 0.0048, pupil: round}
  beak:
    points: [[+head, 0.032, 0, -0.003], beak]
    radius: [0.017, 0.002]
    finish: satin
    texture: solid
    colour: horn
    lit: {points: [[+head, 0.038, 0, -0.001], [0.054, 0, -0.004], [0.066, 0, -0.013]], radius: [0.0085, 0.0055, 0.0008], smooth: true,
      outline: true, tip: "#c8b888"}
  lower-beak: {detail: lit, points: [[+head, 0.034, 0, -0.01], [0.06, 0, -0.0135]], radius: [0.006, 0.0014], outline: true, finish: satin,
    colour: horn}
  gape: {detail: lit, form: patch, points: [[+head, 0.03, 0, -0.01], [0.044, 0, -0.008], [0.06, 0, -0.012]], radius: 0.0006, reach: 0.014,
    colour: tail}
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
        lit:
          points: [[+head, 0.044, 0, 0.012], [0.024, 0, 0.025], [-0.002, 0, 0.033], [-0.03, 0, 0.032], [-0.046, 0, 0.036]]
          radius: [0.007, 0.015, 0.017, 0.013, 0.004]
          width: 0.3
          smooth: true
          outline: false
          pattern: wrinkles
          pattern-size: 0.008
      crown: {detail: coarse, form: mark, glyph: M,
        points: [[+head, -0.018, 0, 0.056], [-0.006, 0, 0.058], [0.006, 0, 0.058], [0.018, 0, 0.056]]}
      point1..4:
        detail: fine
        points: [[+head, 0.04 - 0.016 n, 0, 0.042], [0.056 - 0.024 n, 0, 0.058 | 0.072 | 0.072 | 0.06]]
        radius: [0.012, 0.005]
        lit:
          points: [[+head, 0.04 - 0.015 n, 0, 0.032 | 0.04 | 0.042 | 0.038], [0.05 - 0.022 n, 0, 0.054 | 0.066 | 0.067 | 0.058]]
          radius: [0.0098, 0.0032]
          outline: false
      front-point: {detail: lit, points: [[+head, 0.036, 0, 0.022], [0.043, 0, 0.037]], radius: [0.007, 0.002], outline: false}
      lobe: {detail: coarse, form: mark, glyph: U, points: [[+head, 0.04, 0, -0.04]]}
      wattle-L:
        detail: fine
        points: [[+head, 0.03, 0.008, -0.024], [0.032, 0.011, -0.05]]
        radius: [0.008, 0.015]
        lit: {points: [[+head, 0.031, 0.007, -0.017], [0.026, 0.011, -0.038]], radius: [0.009, 0.0145], width: 0.3, pattern: wrinkles,
          pattern-size: 0.008}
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
      points: [[body, 0.045, 0.052, 0.282], [+shoulder-L, -0.04, -0.006, -0.028], [-0.075, -0.006, -0.034]]
      radius: [0.034, 0.044, 0.037]
      width: 0.46
      smooth: true
      outline: false
      firmness: 0.7
      finish: matte
      pattern-size: 0.006
      pattern-colour: "#180804"
  # The wing bar is the greater coverts, and the bay behind it the secondaries.
  covert1..5-L:
    detail: lit
    points:
      - [+shoulder-L, -0.04 - 0.007 n, 0.012 - 0.0012 (n - 2.6) (n - 2.6), 0.013 n - 0.072]
      - [-0.064 - 0.019 n + 0.002 n n + 0.003 cos(140 n), 0.0145 - 0.0013 (n - 2.4) (n - 2.4), 0.014 n - 0.089]
    radius: [0.011, 0.008]
    across: [0, 1, 0.18 n - 0.3]
    width: 0.14
    outline: true
    finish: matte
    colour: "#401c10"
    tip: "#0c181c"
    pattern: feathers
    pattern-size: 0.004
  quills:
    detail: lit
    outline: true
    finish: satin
    width: 0.3
    parts:
      quill1..6-L:
        points:
          - [+shoulder-L, -0.07, 0.004, 0.011 n - 0.082]
          - [-0.12, 0.009 - 0.0007 (n - 3) (n - 3), 0.012 n - 0.097]
          - [-0.186 + 0.002 (n - 2) (n - 2), 0.0016 n - 0.013, 0.0095 n - 0.084]
        radius: [0.01, 0.0115, 0.003]
        across: [-0.2, 1, 0.09 n - 0.1]
        width: 0.14
        pattern: feathers
        pattern-size: 0.004
        pattern-colour: "#180c04"
        colour: "#20140c | #4c2810 | #683818 | #502c14 | #6c3c18 | #583014"
      # The primaries fan out as it runs. The line goes out to each tip and back.
      primaries-L:
        during: [run]
        points: [[+shoulder-L, -0.186, -0.012, -0.078], [-0.09, 0, -0.062], [-0.176, -0.01, -0.092], [-0.07, 0, -0.064], [-0.156, -0.008, -0.1], [-0.04, 0, -0.06]]
        radius: [0.003, 0.015, 0.003, 0.015, 0.003, 0.014]
        width: 0.14
        pattern: feathers
        pattern-size: 0.004
        colour: "#28180c"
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
        pattern-size: 0.0065
        pattern-colour: "#000000"
        tip: "#1c4034 | #101c20 | #204834 | #141820 | #1c4034 | #101c20 | #204834 | #142828"
        width: 0.16
        across: [0.2 sin(100 n), 1, 0.4 cos(140 n)]
        points:
          - [+dock, 0.005, 0, 0]
          - [-0.008 - 0.007 n, 0.016 sin(140 n), 0.1 - 0.01 n]
          - [-0.058 - 0.004 n, 0.022 sin(140 n), 0.158 - 0.016 n + 0.003 cos(200 n)]
          - [-0.124, 0.028 sin(140 n), 0.166 - 0.019 n + 0.005 cos(200 n)]
          - [-0.18 + 0.004 n + 0.005 cos(170 n), 0.032 sin(140 n), 0.122 - 0.018 n]
          - [-0.208 + 0.008 n + 0.014 cos(170 n), 0.036 sin(140 n), 0.04 - 0.013 n + 0.012 sin(110 n)]
        radius: [0.016, 0.014, 0.013, 0.0105, 0.0065, 0.0004]
      rectrix1..4:
        detail: lit
        outline: true
        width: 0.25
        pattern-size: 0.004
        points: [dock, [+dock, -0.12 cos(14 n - 4), 0.006 cos(180 n), 0.12 sin(14 n - 4)]]
        radius: [0.022, 0.017]
      hanger1..4-L:
        detail: lit
        outline: true
        pattern-size: 0.0065
        pattern-colour: "#000000"
        tip: "#204834 | #101c20 | #1c4034 | #141c24"
        width: 0.16
        across: [0, 1, 0.2 + 0.3 cos(140 n)]
        points:
          - [+dock, 0, 0.016 + 0.002 n, 0]
          - [-0.04, 0.024 + 0.002 n, 0.075 - 0.017 n]
          - [-0.1 + 0.007 n, 0.032 + 0.002 n, 0.085 - 0.024 n]
          - [-0.15 + 0.015 n + 0.008 cos(170 n), 0.04, 0.02 - 0.023 n]
        radius: [0.014, 0.012, 0.008, 0.0004]
  drumstick-L:
    points: [[+knee-L, -0.02, 0, 0], [+hock-L, 0.008, 0, 0.018]]
    radius: [0.042, 0.014]
    lit:
      role: tail
      points: [[body, -0.005, 0.038, 0.2], [+knee-L, -0.036, 0.001, -0.054], [+hock-L, 0.009, 0, 0.014]]
      radius: [0.038, 0.025, 0.0105]
      width: 0.85
      finish: matte
      texture: shaggy
      fringe: 0.02
      colour: "#2c1a0e"
      tip: "#281a10"
  feet:
    role: paw
    form: stroke
    colour: horn
    finish: satin
    radius: [0.006, 0.003]
    scales: 0.009
    parts:
      shank-L: {points: [hock-L, ball-L, [+ball-L, 0.062, 0, -0.003]], radius: [0.009, 0.007, 0.003],
        lit: {points: [hock-L, [+hock-L, 0.02, -0.004, -0.074], ball-L], radius: [0.009, 0.0074, 0.0095], scales: 0.005}}
      hock-knob-L: {detail: lit, points: [[+hock-L, 0.003, 0, -0.012], [0.007, -0.001, -0.026]], radius: [0.0102, 0.0075], scales: 0.005}
      spur-L: {detail: lit, points: [[+hock-L, 0.016, 0, -0.062], [0.002, -0.002, -0.066], [-0.01, -0.004, -0.062]],
        radius: [0.0045, 0.003, 0.0008], scales: 0, colour: "#6c5c40"}
      hind-toe-L: {points: [ball-L, [+ball-L, -0.028, 0, -0.003]],
        lit: {points: [[+hock-L, 0.022, -0.005, -0.084], [0.009, -0.009, -0.086], [-0.002, -0.013, -0.09], [-0.01, -0.015, -0.098]],
          radius: [0.0062, 0.0044, 0.0044, 0.0008], scales: 0.004}}
      toe1..2-L: {points: [ball-L, [+ball-L, 0.042, 0.032 | -0.032, -0.003]], lit: false}
      claw1..3-L:
        detail: lit
        points:
          - ball-L
          - [+L, -0.012 | -0.002 | -0.012, 0.018 | 0 | -0.017, 0.009 | 0.014 | 0.011]
          - [0 | 0.016 | 0, 0.031 | 0 | -0.028, 0.005 | 0.014 | 0.009]
          - [0.009 | 0.033 | 0.01, 0.041 | 0 | -0.037, 0.003 | 0.012 | 0.007]
          - [0.017 | 0.046 | 0.019, 0.049 | 0 | -0.044, -0.004 | 0.004 | 0]
        radius: [0.007, 0.0052, 0.0042, 0.0042, 0.0008]
        scales: 0.004
