# A bull elk, 1.5 m at the shoulder and 1.4 m long. The other deer are `like` this one.
# Footfalls and postures are an animator's figures, not measurements; speeds are estimates.
# Lengths are metres: x forward, y to its left, z up. Angles are degrees.
format: 2
like: ungulate
about: a bull elk
mass: 320
herd: {companion: elk-cow, young: elk-cow, young-scale: 0.6, fleeing: gallop}

# `amble --source ungulate` and `amble --source quadruped` show what these make of it.
sizes:
  height: 1.5
  length: 1.4
  leg: 0.87
  hip: 1.22
  breadth: 0.9
  neck: 0.806
  neck-angle: 44
  head: 0.48
  skull: 0.3
  snout: 0.18
  waist: 0.49
  bone: 0.07
  ear: 0.38
  ear-width: 0.12
  ear-angle: 64
  ear-rake: 28
  tail: 0.17

  # These shape only what light shows.
  cannon: 1.36 bone
  quarter: 1.14 haunch
  croup-z: hip + 0.47 haunch
  back-z: croup-z - 0.01
  withers-rise: 0.07        # above the back
  keel-z: leg - 0.11 depth
  groin-z: leg + 0.03 depth
  lit-hoof: 1.1 hoof
  lit-head: 1.06 head
  lit-skull: 1.04 skull
  lit-snout: 1.1 snout
  pinna: 1.3 ear-width      # the ear's width
  pinna-x: 1.05 ear-x       # the ears stand more upright than their joints
  pinna-y: 1.12 ear-y
  pinna-z: 1.1 ear-z

# The neck is set low, which lets it reach the grass.
joints:
  neck: {at: [0.48, 0, 1.124]}

gaits:
  walk:
    feet: {LH: 0, LF: 0.25, RH: 0.5, RF: 0.75}   # touchdown, as a fraction of the stride
    duty: 0.66
    sweep: 0.73
    speed: 1.1
    speeds: [0.3, 2.7]
    from-froude: 0
    lift: {fore: 0.18, hind: 0.14}
    crest: {fore: 0.42, hind: 0.53}
    fold: {fore: 70, hind: 40}
    bob: 0.017
    pose:
      neck: 32
      head: {mean: -36, swing: 6, cycles: 2, peak: 0.125}
      dock.yaw: {swing: 10}
  trot:
    like: walk
    feet: {LH: 0.5, LF: 0, RH: 0, RF: 0.5}
    duty: 0.42
    sweep: 1.09
    speed: 3.2
    speeds: [2.0, 6.5]
    from-froude: 0.5
    lift: {fore: 0.42, hind: 0.18}
    crest: {hind: 0.38}
    trail: {fore: 0.03}
    bob: 0.042
    pose: {neck: 46, head: -12, dock: -20, body.up: -0.02, fore.forward: -0.01, hind.forward: -0.05}
  gallop:
    like: walk
    feet: {LH: 0, LF: 0.44, RH: 0.08, RF: 0.54}
    duty: 0.30
    sweep: 1.47
    speed: 7.9
    speeds: [4.5, 14]
    from-froude: 2.5
    lift: {fore: 0.4, hind: 0.25}
    crest: {fore: 0.36, hind: 0.32}              # early, or a hock is drawn up into the rump
    trail: {fore: 0.04, hind: 0.22}
    reach: {fore: 0.25, hind: 0.08}
    bob: 0.1
    pose:
      neck: {mean: 26, swing: 5, peak: 0.1}
      head: -18
      body: {swing: 4, peak: 0.15}
      body.up: -0.05
      chest: {swing: -5, peak: 0.82}             # the spine arches into the suspension
      loin: {swing: 8, peak: 0.92}
      fore.forward: -0.02
      hind.forward: -0.03
      hind.left: 0.06                            # the hinds pass outside the fores
      ear: 10
      dock: -40
      dock.yaw: 0
  bound:
    like: gallop
    feet: {LH: 0, LF: 0.40, RH: 0.02, RF: 0.44}
    duty: 0.26
    sweep: 1.54
    speed: 8.5
    speeds: [5, 12]
    from-froude: ~
    lift: {fore: 0.48, hind: 0.36}
    crest: {fore: 0.42, hind: 0.36}
    trail: {fore: 0.08, hind: 0.36}              # the hinds stay stretched out until the fores land
    bob: 0.17
    pose:
      neck: {mean: 40, swing: 5, peak: 0.1}
      head: -25
      body: {swing: 8, peak: 0.16}
      body.up: {mean: -0.03, swing: 0.07, cycles: 2, peak: 0.34}
      loin: {swing: 13, peak: 0.85}
      fore.forward: -0.1
      hind.forward: 0.08
      hind.left: 0
      ear: 30
      dock: -110
  stot:
    like: walk
    feet: {LH: 0, LF: 0, RH: 0, RF: 0}
    duty: 0.15
    sweep: 0.36
    speed: 3.6
    speeds: [2, 6]
    from-froude: ~
    lift: {fore: 0.68, hind: 0.35}
    crest: 0.48
    fold: {fore: 75, hind: 45}
    bob: 0.43
    pose:
      neck: 54
      head: -14
      body.up: -0.03
      chest: -4
      loin: 7
      LF.forward: 0.02                           # staggered, so that all four legs show
      RF.forward: -0.16
      LH.forward: 0.16
      RH.forward: -0.04
      dock: -110
      dock.yaw: 0

postures:
  stand:
    period: 8
    pose:
      neck: 44
      head: -24
      LF.forward: 0.12                           # staggered, so that all four legs show
      RF.forward: -0.06
      LH.forward: 0.14
      RH.forward: -0.08
      body.girth: {mean: 1.0, swing: -0.025, cycles: 2}
      ear-R.yaw: {keys: {0.3: 0, 0.32: -50, 0.37: -45, 0.4: 0}}
      ear-R: {keys: {0.3: 0, 0.32: 35, 0.37: 30, 0.4: 0}}
      dock: {keys: {0.7: 0, 0.72: -70, 0.75: 0, 0.77: -55, 0.8: 0}}
  alert:
    like: stand
    seconds: 0.5
    pose:
      neck: 58
      head: -12
      body: 2
      body.forward: 0.04
      ear-L: -45
      ear-R: -45
      ear-R.yaw: 0
      dock: -120
      LH.forward: -0.04
      RH.forward: -0.24
  graze:
    like: stand
    seconds: 1.4
    pose:
      neck: -30
      head: {mean: -72, swing: -3, cycles: 4, peak: 0.06}
      jaw: {mean: -5, swing: 5, cycles: 12}
      body: -6
      body.up: -0.06
      chest: -5
      LF.forward: 0.16
      RF.forward: -0.2
      LH.forward: 0.26
      RH.forward: -0.2

  # A deer goes down one knee at a time and its hind end follows. It gets up the other way round.
  stoop:
    like: stand
    hidden: true
    from: stand
    seconds: 0.7
    pose:
      neck: 22
      head: -35
      body: -9
      body.up: -0.12
      RF.up: 0.1
      RF.forward: -0.22
      RF.pitch: -100
  kneel:
    like: stoop
    hidden: true
    from: stoop
    seconds: 0.6
    pose:
      neck: 24
      body: -25
      body.up: -0.33
      RF.up: 0.06
      RF.forward: -0.5
      RF.pitch: -85
      LF.up: 0.06
      LF.forward: -0.5
      LF.pitch: -85
  lie:
    like: stand
    from: kneel
    seconds: 1.1
    pose:
      neck: 36
      head: -22
      jaw: {mean: -3, swing: 3, cycles: 10}
      body.sink: 1
      body.forward: -0.22
      body.width: 1.28
      fore.up: 0.05
      LF.forward: -0.54
      RF.forward: -0.54
      fore.pitch: -85
      hind.pitch: 55

# A gesture repeats. Its phase 0 is the pose that tells.
gestures:
  stamp:
    period: 2.2
    seconds: 0.5
    pose:
      neck: {keys: {0: 54, 0.25: 54, 0.31: 47, 0.6: 54}}
      head: -16
      ear: -40
      dock: -110
      RF.up: {keys: {0: 0.4, 0.22: 0.44, 0.29: 0, 0.7: 0}}
      RF.forward: {keys: {0: 0.12, 0.22: 0.14, 0.27: -0.06, 0.75: -0.06}}
      RF.pitch: {keys: {0: -70, 0.22: -70, 0.28: 0, 0.7: 0}}
  bugle:
    period: 5
    seconds: 1
    pose:
      neck: {keys: {0: 32, 0.5: 30, 0.65: 44, 0.8: 44}}
      head: {keys: {0: 38, 0.5: 40, 0.65: -15, 0.8: -15}}
      jaw: {keys: {0: -48, 0.36: -50, 0.4: -10, 0.44: -40, 0.48: -10, 0.52: -34, 0.58: 0, 0.88: 0}}
      body.girth: {keys: {0: 1.05, 0.55: 0.95}}
      ear: {keys: {0: -48, 0.5: -48, 0.65: 0, 0.8: 0}}  # they stay clear of the neck
  look-back:
    period: 7
    seconds: 1
    during: [stand, lie]
    pose:
      neck: 52
      head: -12
      neck.yaw: {keys: {0: -60, 0.55: -60, 0.7: 0, 0.85: 0}}
      crest.yaw: {keys: {0: -55, 0.55: -55, 0.69: 0, 0.84: 0}}
      head.yaw: {keys: {0: -50, 0.53: -50, 0.66: 0, 0.82: 0}}

# Each colour as glyphs are drawn in it, and as it is under light.
colours:
  coat: ["#af875f", "#a08662"]
  mane: ["#af5f00", "#402c18"]
  face: ["#af875f", "#62482c"]
  shank: ["#af875f", "#443120"]
  rump: ["#d7af87", "#c4ab80"]
  nose: ["#ffffff", "#2c2420"]
  knee: "#573f28"
  russet: "#6a482a"
  concha: "#38281f"
  antler: ["#ffffff", "#5e452a"]

# The flesh is the ungulate's, with these changes. Small parts are larger than life.
body:
  barrel: {underside: darker, lit: {underside: face}}
  neck:
    points: [[neck, 0.58, 0, 1.22], [crest, 0.84, 0, 1.43], [head, 1.04, 0, 1.66]]
    radius: [0.28, 0.2, 0.12]
    width: 0.8
    colour: mane
    texture: solid
    underside: ~
    lit: {points: [[chest, 0.48, 0, 1.17], [+crest, -0.06, 0, -0.02], [+head, -0.02, 0, -0.02]], radius: [0.29, 0.22, 0.135], width: 0.7,
      smooth: true}
  withers: {detail: glyphs, points: [[chest, 0.12, 0, 1.39], [0.42, 0, 1.4]], radius: 0.17, width: 0.75}
  nape: {detail: glyphs, points: [[neck, 0.55, 0, 1.42], [crest, 0.8, 0, 1.47]], radius: 0.17, width: 0.75, colour: mane, texture: solid}
  dewlap: {detail: fine, points: [[neck, 0.72, 0, 1.06], [crest, 0.95, 0, 1.32]], radius: [0.11, 0.1], width: 0.6, colour: mane,
    texture: shaggy, lit: false}
  head: {colour: face}
  muzzle: {detail: lit, form: patch, points: [[+head, lit-head - 0.3 lit-snout, 0, -0.2 lit-snout]], radius: 0.5 lit-snout,
    reach: lit-snout, blur: 0.8, opacity: 0.45, colour: rump}
  jaw: {colour: face, lit: {underside: coat}}
  brow: {colour: face}
  eye-ring: {radius: 0.17 lit-skull, colour: concha, opacity: 0.6}
  eye-L: {lit: {radius: 0.065 lit-skull, lids: 0.75, width: 4.4}}
  ear-L:
    colour: face
    lit:
      points: [[+ear-L, 0, -0.01, 0], [0.18 pinna-x, 0.18 pinna-y, 0.18 pinna-z], [0.36 pinna-x, 0.36 pinna-y, 0.36 pinna-z],
        [0.53 pinna-x, 0.53 pinna-y, 0.53 pinna-z], [0.68 pinna-x, 0.68 pinna-y, 0.68 pinna-z]]
      radius: [0.24 pinna, 0.34 pinna, 0.4 pinna, 0.3 pinna, 0.09 pinna]
      width: 0.52                                # any thinner, and its shadow comes away from it
      across: [0.7, 1, 0]
      colour: face
      tip: shank
  inner-ear-L:
    detail: lit
    points:
      - [+ear-L, 0.29 pinna-x + 0.24 pinna, 0.29 pinna-y + 0.23 pinna, 0.29 pinna-z]
      - [0.52 pinna-x + 0.14 pinna, 0.52 pinna-y + 0.14 pinna, 0.52 pinna-z]
    radius: [0.42 pinna, 0.26 pinna]
    colour: rump
    opacity: 0.55
    relief: -0.5
  rump: {form: patch, points: [[hips, -0.76, 0, 1.24]], radius: 0.235, width: 1.6, colour: rump, texture: solid, blur: 0.25,
    lit: {points: [[hips, -0.73, 0, 1.37], [-0.84, 0, 1.15]], radius: [0.26, 0.2], width: 1, reach: 0.07, blur: 0.4}}
  tail: {colour: rump, radius: [0.06, 0.045], lit: {points: [[hips, -0.62, 0, 1.33], [+dock, -0.02, 0, 0], [-0.11, 0, 0.02]],
    radius: [0.09, 0.058, 0.03], width: 1.3}}
  foreleg-L: {tip: shank, lit: {colour: knee}}
  hindleg-L: {tip: shank, lit: {colour: russet}}
  haunch-L:
    points: [[hips, -0.46, 0.24, 1.14], [-0.24, 0.28, 1.04]]
    radius: [0.2, 0.13]
    outline: true
    during: [lie]
    lit: {points: [[hips, -0.48, 0.17, 1.19], [-0.22, 0.28, 1.11], [-0.42, 0.32, 1.01], [-0.66, 0.36, 0.93], [-0.22, 0.45, 0.91],
      [-0.06, 0.42, 0.9]], radius: [0.21, 0.13, 0.088, 0.048, 0.04, 0.03], width: 0.7, outline: false, firmness: 0.4, tip: hoof}
  ruff: {detail: lit, points: [[neck, 0.62, 0, 1.24], [crest, 0.82, 0, 1.39], [head, 0.97, 0, 1.57]], radius: [0.24, 0.235, 0.125],
    width: 0.74, colour: mane, smooth: true, texture: shaggy, fringe: 0.085}
  shading:
    detail: lit
    form: patch
    blur: 1
    parts:
      spine: {points: [[hips, -0.4, 0, 1.54], [chest, 0.3, 0, 1.58]], radius: [0.2, 0.24], reach: 0.04, colour: russet, opacity: 0.6}
      flank: {points: [[hips, -0.62, 0, 1], [loin, -0.25, 0, 0.85], [chest, 0.5, 0, 0.82]], radius: [0.45, 0.38, 0.42], reach: 0.3,
        colour: russet, opacity: 0.9}
      cape: {points: [[+crest, 0.12, 0, 0.12], [chest, 0.68, 0, 1.48], [0.76, 0, 1.22], [0.72, 0, 0.95]], radius: [0.18, 0.36, 0.36, 0.3],
        reach: 0.25, colour: mane, opacity: 0.9}
      belly: {points: [[loin, -0.25, 0, 0.76], [chest, 0.4, 0, 0.7]], radius: 0.27, reach: 0.2, colour: shank, opacity: 0.85}
      gaskin-L: {points: [[hips, -0.62, 0.24, 1.16], [+stifle-L, -0.15, 0, -0.14], hock-L],
        radius: [0.1, 0.27, 0.2], colour: shank, opacity: 0.7}
      concha-L: {points: [[+ear-L, 0.2 pinna-x + 0.19 pinna, 0.2 pinna-y + 0.14 pinna, 0.2 pinna-z],
        [0.44 pinna-x + 0.17 pinna, 0.44 pinna-y + 0.12 pinna, 0.44 pinna-z]], radius: [0.24 pinna, 0.25 pinna], blur: 1,
        colour: concha, opacity: 0.85}
      cheek: {points: [[+head, 0.25 lit-skull, 0, -0.2 lit-skull], [0.6 lit-head, 0, -0.25 lit-skull]],
        radius: [0.4 lit-skull, 0.2 lit-skull], reach: 0.4 lit-skull, colour: coat, opacity: 0.35}
      forehead: {points: [[+head, 0.15 lit-skull, 0, 0.5 lit-skull], [0.8 lit-head, 0, 0.3 lit-skull]],
        radius: [0.36 lit-skull, 0.2 lit-skull], colour: shank, opacity: 0.7}
  muscles:
    parts:
      jugular: ~
      face: ~
      girth: {colour: russet, blur: 1, opacity: 0.4, relief: -0.2}
      flank: {colour: russet, blur: 1, opacity: 0.45}
      hamstring-L: {points: [[hips, -0.66, 0.22, 1.24], [+hip-L, -0.06, 0.11, -0.2], [+stifle-L, -0.18, 0.06, -0.08]],
        radius: [0.06, 0.09, 0.05], reach: 0.05, relief: -0.2}
      triceps-L: {points: [[scapula-L, 0.36, 0.22, 1.34], [0.47, 0.26, 1.12], [0.5, 0.25, 0.95]], radius: [0.04, 0.1, 0.05], reach: 0.06,
        relief: -0.16}
  modelling:
    parts:
      withers: {points: [[hips, -0.44, 0, croup-z - 0.135], [body, -0.08, 0, back-z - 0.125], [chest, 0.28, 0, back-z + withers-rise - 0.16],
        [+crest, -0.1, 0, 0.02]], radius: [0.14, 0.13, 0.18, 0.1]}
      brisket: {colour: mane, underside: ~}
      lip: {colour: face, underside: coat}
      heel-L: {colour: knee, tip: coat}
      knobs: {colour: shank, parts: {knee-L: {colour: knee}, hock-L: {colour: knee}}}

  # Six points a side: five tines and the tip of the beam.
  antlers:
    role: antler
    form: stroke
    radius: [0.02, 0.006]
    smooth: true
    colour: antler
    tip: "#ddd0b4"
    finish: satin
    pattern: wrinkles
    pattern-size: 0.03
    parts:
      beam-L:
        points: [[head, 1.12, 0.07, 1.78], [1.06, 0.22, 1.99], [0.9, 0.38, 2.12], [0.56, 0.5, 2.2], [0.2, 0.44, 2.3]]
        radius: [0.034, 0.03, 0.027, 0.022, 0.005]
        lit: {points: [[head, 1.11, 0.06, 1.77], [1.05, 0.17, 1.93], [0.91, 0.33, 2.08], [0.7, 0.45, 2.21], [0.47, 0.47, 2.29], [0.2, 0.38, 2.3]],
          radius: [0.044, 0.035, 0.032, 0.029, 0.021, 0.004]}
      brow-tine-L: {points: [[head, 1.11, 0.11, 1.85], [1.32, 0.12, 1.9], [1.42, 0.14, 2.1]],
        lit: {points: [[head, 1.09, 0.1, 1.83], [1.22, 0.12, 1.85], [1.34, 0.14, 1.9], [1.42, 0.14, 2.01]],
        radius: [0.021, 0.017, 0.013, 0.004]}}
      bez-tine-L: {points: [[head, 1.06, 0.22, 1.99], [1.18, 0.18, 2.29]],
        lit: {points: [[head, 1.05, 0.17, 1.93], [1.16, 0.23, 1.98], [1.26, 0.27, 2.06], [1.31, 0.28, 2.18]],
        radius: [0.02, 0.016, 0.012, 0.004]}}
      trez-tine-L: {points: [[head, 0.9, 0.38, 2.12], [1.0, 0.66, 2.42]],
        lit: {points: [[head, 0.91, 0.33, 2.08], [0.98, 0.42, 2.15], [1.03, 0.48, 2.24], [1.04, 0.5, 2.34]],
        radius: [0.019, 0.015, 0.011, 0.004]}}
      royal-tine-L: {points: [[head, 0.68, 0.47, 2.18], [0.66, 0.32, 2.52]],
        lit: {points: [[head, 0.7, 0.45, 2.21], [0.75, 0.46, 2.31], [0.77, 0.44, 2.42], [0.75, 0.39, 2.52]],
        radius: [0.022, 0.018, 0.013, 0.004]}}
      fifth-tine-L: {points: [[head, 0.44, 0.49, 2.23], [0.45, 0.62, 2.52]],
        lit: {points: [[head, 0.48, 0.47, 2.29], [0.47, 0.49, 2.4], [0.41, 0.47, 2.51]], radius: [0.017, 0.013, 0.004]}}

# Parts that it no longer has, for files that change them.
retired:
  modelling:
    parts:
      hump: {points: [[chest, 0.2, 0, 1.37], [0.4, 0, 1.4]], radius: 0.17, width: 0.75}
  cheek-L: {detail: lit, points: [[+head, 0.1, 0.05, -0.06]], radius: 0.1, width: 0.7, colour: face}
