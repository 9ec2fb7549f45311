# A mechanical dog in a laboratory, 0.7 m at the hip. Its amble is an animator's table of
# keyframes. The table gives no lengths, so the legs' were fitted to make each paw in turn the
# lowest. Its walk and run take a dog's footfalls (Maes 2008); the other figures are estimates.
# Lengths are metres: x forward, y to its left, z up. Angles are degrees.
format: 2
about: a mechanical dog on a treadmill
mass: 45
stage: treadmill

joints:
  body: {at: [0, 0, 0.76]}
  chest: {parent: body, at: [0.10, 0, 0.76], steer: 5}
  hips: {parent: body, at: [-0.10, 0, 0.76], steer: -5}
  neck: {parent: chest, at: [0.50, 0, 0.84], steer: 12}
  head: {parent: neck, at: [0.66, 0, 1.06], steer: 14}
  muzzle: {parent: head, at: [1.04, 0, 1.03]}
  dock: {parent: hips, at: [-0.58, 0, 0.86]}
  tail: {parent: dock, at: [-0.80, 0, 1.12]}

  shoulder-L: {parent: chest, at: [0.4200, 0.17, 0.6429]}
  elbow-L: {parent: shoulder-L, at: [0.3185, 0.17, 0.4659]}
  carpus-L: {parent: elbow-L, at: [0.3342, 0.17, 0.2174]}
  fore-paw-L: {parent: carpus-L, at: [0.3178, 0.17, 0.0442]}
  LF: {parent: fore-paw-L, at: [0.4041, 0.17, 0]}

  hip-L: {parent: hips, at: [-0.4400, 0.17, 0.6913]}
  stifle-L: {parent: hip-L, at: [-0.3306, 0.17, 0.4743]}
  hock-L: {parent: stifle-L, at: [-0.4601, 0.17, 0.2272]}
  hind-paw-L: {parent: hock-L, at: [-0.4374, 0.17, 0.0446]}
  LH: {parent: hind-paw-L, at: [-0.3616, 0.17, 0]}

limbs: {LF: shoulder-L, LH: hip-L}
feet: [LH, LF, RF, RH]

gaits:
  amble:
    kind: keyframes
    ticks: [4, 6, 18, 20]   # from each key to the next, in sixtieths of a second
    mirror: true            # these make half a stride; the other half swaps left and right
    lead-in: 4              # from standing to the first key
    # Each joint's angle from standing, at each key. Positive swings a hanging segment forward.
    keys:
      hip-R:      [ -4,  -8, -14,   4,  14]
      stifle-R:   [ -4,  -8, -14, -20,  10]
      hock-R:     [  4,  10,  31,  42,  -4]
      hind-paw-R: [  4,  -2,  -3, -22, -20]

      hip-L:      [ 14,  12,   9,   5,  -4]
      stifle-L:   [ 10,  14,  20,  10,  -4]
      hock-L:     [ -4,  -9, -21, -12,   4]
      hind-paw-L: [-20, -22,  -8,  -3,   4]

      shoulder-R: [ -3,  -4,  -5,  -9,  -6]
      elbow-R:    [ -2,  -9, -13, -15,  41]
      carpus-R:   [  0,   0,   0, -18, -68]
      fore-paw-R: [  5,  13,  18,  25,  31]

      shoulder-L: [ -6,  -9,  -1,   8,  -3]
      elbow-L:    [ 41,  60,  46,   8,  -2]
      carpus-L:   [-68, -66, -55,   0,   0]
      fore-paw-L: [ 31,  16,   8, -29,   5]
    pose:
      dock: {swing: 12, cycles: 2}
      dock.yaw: {swing: 20}
  walk:
    kind: footfalls
    feet: {LH: 0, LF: 0.16, RH: 0.5, RF: 0.66}
    duty: 0.6
    sweep: 0.46
    speed: 0.9
    speeds: [0.25, 2.0]
    from-froude: 0
    lift: {fore: 0.13, hind: 0.11}
    fold: {fore: 45, hind: 30}
    bob: 0.012
    pose:
      dock: {swing: 12, cycles: 2}
      dock.yaw: {swing: 20}
  run:
    like: walk
    feet: {LH: 0.5, LF: 0, RH: 0, RF: 0.5}
    duty: 0.38
    sweep: 0.55
    speed: 3.0
    speeds: [1.5, 6.0]
    from-froude: 0.5
    lift: {fore: 0.22, hind: 0.18}
    bob: 0.035
    pose: {neck: -14, head: 12, dock: {mean: 22, swing: 8, cycles: 2}, dock.yaw: 0}
  swim:
    kind: paths
    stage: water
    period: 0.9
    speed: 0.5
    pose:
      body: 7
      body.up: {mean: -0.76, swing: 0.012, cycles: 2}
      head: -4
      dock.yaw: {swing: 20}
      fore.pitch: -30
      hind.pitch: -30
    # A dog paddle: each paw pulls back at full stretch, and comes forward tucked up.
    paths:
      LF:
        angle: {mean: -78, swing: 34}
        radius: {mean: 0.50, swing: 0.11, peak: 0.25}
        stroke: pull
      LH:
        angle: {mean: -108, swing: 28, peak: 0.5}
        radius: {mean: 0.54, swing: 0.11, peak: 0.75}
        stroke: pull

postures:
  stand:
    period: 6
    # It scans the room, and wags.
    pose:
      head.yaw: {keys: {0.1: 0, 0.2: 30, 0.4: 30, 0.55: -30, 0.75: -30, 0.85: 0}, linear: true}
      dock: {swing: 12, cycles: 6}
      dock.yaw: {swing: 20, cycles: 6}

# Each colour as glyphs are drawn in it, and as it is under light.
colours:
  plate: ["#e09818", "#c48c10"]
  steel: ["#ffffff", "#aab0b8"]
  piston: "#48b0e0"
  lamp: "#ff4838"
  carbon: "#30343a"
  enamel: "#bcbec0"
  glass: "#0c1016"

body:
  machine:
    finish: metal
    parts:
      chest:
        form: box
        points: [[chest, 0.16, 0, 0.76], [0.56, 0, 0.76]]
        radius: 0.17
        trunk: true
        outline: true
        colour: plate
        lit: {form: mass, points: [[chest, 0.2, 0, 0.785], [0.41, 0, 0.765]], radius: [0.15, 0.185], width: 0.88, finish: gloss}
      rump:
        form: box
        points: [[hips, -0.60, 0, 0.78], [-0.24, 0, 0.78]]
        radius: 0.15
        trunk: true
        outline: true
        colour: plate
        lit: {form: mass, points: [[hips, -0.47, 0, 0.775], [-0.3, 0, 0.8]], radius: [0.148, 0.125], width: 0.98, finish: gloss}
      waist:
        form: box
        points: [[hips, -0.25, 0, 0.78], [chest, 0.17, 0, 0.78]]
        radius: 0.085
        texture: striped
        colour: steel
        lit: {form: mass, radius: [0.08, 0.105], width: 0.9, pattern: none}
      neck: {points: [neck, head], radius: 0.075, texture: solid, colour: steel, lit: {radius: [0.092, 0.072], pattern: stripes,
        pattern-size: 0.034, pattern-colour: glass, colour: carbon}}
      skull:
        form: box
        points: [[head, 0.58, 0, 1.12], [0.86, 0, 1.12]]
        radius: 0.125
        width: 1.3
        colour: plate
        lit: {form: mass, points: [[head, 0.69, 0, 1.115], [0.785, 0, 1.118]], radius: [0.135, 0.116], width: 0.98, finish: gloss}
      snout:
        form: box
        points: [[head, 0.84, 0, 1.07], [1.1, 0, 1.07]]
        radius: 0.075
        colour: plate
        lit: {form: mass, points: [[head, 0.845, 0, 1.07], [1.005, 0, 1.062]], radius: [0.07, 0.045], width: 1.36, blunt: true,
          finish: gloss, colour: enamel}
      nose:
        role: nose
        form: mark
        points: [[head, 1.1, 0, 1.09]]
        radius: 0.02
        glyph: "#"
        colour: steel
        lit: {form: mass, points: [[head, 0.996, 0, 1.084], [1.012, 0, 1.058]], radius: [0.034, 0.02], width: 1.55, outline: true,
          finish: gloss, colour: glass}
      eye-L: {role: eye, detail: glyphs, form: mark, points: [[head, 0.82, 0.14, 1.17]], radius: 0.05, glyph: "O", colour: lamp,
        finish: glow}
      ear-L:
        form: stroke
        detail: glyphs
        points: [[head, 0.58, 0.17, 1.25], [0.63, 0.12, 1.36], [0.68, 0.07, 1.25]]
        radius: 0.015
        colour: plate
      aerial: {form: stroke, points: [dock, tail], radius: 0.008, colour: steel,
        lit: {points: [[dock, -0.6, 0, 0.86], [-0.7, 0, 0.94], [-0.77, 0, 1.03], tail], radius: [0.036, 0.012], smooth: true,
        pattern: stripes, pattern-size: 0.045, pattern-colour: carbon}}
      beacon: {form: mark, points: [tail], radius: 0.03, glyph: "o", colour: lamp, finish: glow}
      foreleg-L:
        points: [shoulder-L, elbow-L, carpus-L, fore-paw-L]
        radius: [0.035, 0.02]
        lit: {points: [[+carpus-L, 0, 0, -0.02], fore-paw-L], radius: [0.036, 0.042], outline: true, finish: gloss, colour: plate}
        colour: steel
      hindleg-L:
        points: [hip-L, stifle-L, hock-L, hind-paw-L]
        lit: {points: [[+hock-L, 0.002, 0, -0.02], hind-paw-L], radius: [0.038, 0.042], outline: true, finish: gloss, colour: plate}
        radius: [0.035, 0.02]
        colour: steel
      feet:
        detail: lit
        outline: true
        parts:
          fore-ankle-L: {points: [[+carpus-L, -0.011, 0, -0.115], [-0.014, 0, -0.15]], radius: [0.045, 0.047], blunt: true, colour: carbon}
          fore-paw-L: {points: [[+fore-paw-L, -0.002, 0, 0.002], [0.04, 0, -0.006]], radius: [0.047, 0.038], width: 1.2, finish: gloss,
            colour: enamel}
          fore-toe1..3-L:
            points: [[+fore-paw-L, 0.02, 0.026 (n - 2), -0.018], [0.068 | 0.082 | 0.068, 0.034 (n - 2), -0.022]]
            radius: [0.026, 0.022]
            finish: satin
            colour: carbon
          hind-ankle-L: {points: [[+hock-L, 0.014, 0, -0.115], [0.019, 0, -0.15]], radius: [0.045, 0.047], blunt: true, colour: carbon}
          hind-paw-L: {points: [[+hind-paw-L, -0.002, 0, 0.002], [0.04, 0, -0.006]], radius: [0.047, 0.038], width: 1.2, finish: gloss,
            colour: enamel}
          hind-toe1..3-L:
            points: [[+hind-paw-L, 0.02, 0.026 (n - 2), -0.018], [0.068 | 0.082 | 0.068, 0.034 (n - 2), -0.022]]
            radius: [0.026, 0.022]
            finish: satin
            colour: carbon
      # In glyphs, its upper legs are stout and its feet are blocks.
      casing:
        detail: glyphs
        outline: true
        texture: pale
        colour: steel
        parts:
          fore-casing-L: {points: [shoulder-L, elbow-L], radius: [0.06, 0.045]}
          hind-casing-L: {points: [hip-L, stifle-L], radius: [0.07, 0.045]}
          pad-L: {role: hoof, form: mark, points: [fore-paw-L, hind-paw-L], glyph: "▄", colour: plate}
      # Each piston runs from the body to a leg, so it shortens and lengthens as the leg works.
      fore-piston-L:
        detail: fine
        form: stroke
        points: [[chest, 0.18, 0.17, 0.60], [elbow-L, 0.30, 0.17, 0.47]]
        lit: false
        radius: 0.014
        colour: piston
      hind-piston-L:
        detail: fine
        form: stroke
        points: [[hips, -0.20, 0.17, 0.66], [stifle-L, -0.32, 0.17, 0.49]]
        lit: false
        radius: 0.014
        colour: piston
      joints-L:
        form: mark
        points: [shoulder-L, elbow-L, carpus-L, hip-L, stifle-L, hock-L]
        radius: 0.04
        glyph: "O"
        colour: piston
        lit:
          points: [[+shoulder-L, 0.01, 0.078, 0.025], [+elbow-L, 0, 0.054, 0], [+carpus-L, 0, 0.046, 0],
            [+hip-L, -0.004, 0.083, 0.012], [+stifle-L, 0, 0.054, 0], [+hock-L, 0, 0.046, 0]]
          radius: [0.036, 0.026, 0.026, 0.036, 0.026, 0.026]
          width: 0.46
          colour: steel
      fittings:
        detail: lit
        outline: true
        colour: carbon
        parts:
          upper-arm-L: {points: [[+shoulder-L, 0.012, 0.005, 0.03], elbow-L], radius: [0.118, 0.064], width: 0.6, finish: gloss,
            colour: plate}
          thigh-L: {points: [[+hip-L, -0.005, 0.005, 0.015], stifle-L], radius: [0.135, 0.068], width: 0.56, finish: gloss, colour: plate}
          forearm-L: {points: [[+elbow-L, 0, 0, -0.01], [0.012, 0, -0.085], [0.016, 0, -0.24]], radius: [0.042, 0.06, 0.043], width: 0.8,
            smooth: true, finish: gloss, colour: enamel}
          shin-L: {points: [[+stifle-L, -0.004, 0, -0.008], [-0.05, 0, -0.08], [-0.126, 0, -0.24]], radius: [0.042, 0.064, 0.044],
            width: 0.78, smooth: true, finish: gloss, colour: enamel}
          shoulder-motor-L: {points: [[+shoulder-L, 0.01, -0.06, 0.025], [0.01, 0.078, 0.025]], radius: 0.066, blunt: true}
          hip-motor-L: {points: [[+hip-L, -0.004, -0.06, 0.012], [-0.004, 0.083, 0.012]], radius: 0.076, blunt: true}
          visor:
            form: patch
            points: [[head, 0.7, 0, 1.135], [0.8, 0, 1.165], [0.88, 0, 1.172]]
            radius: [0.012, 0.042, 0.036]
            reach: 0.14
            colour: glass
          lamp-L: {form: patch, points: [[head, 0.808, 0.1, 1.17], [0.856, 0.07, 1.165]], radius: [0.018, 0.024], across: [0.6, 1, 0],
            reach: 0.03, finish: glow, colour: piston}
          jaw: {points: [[head, 0.7, 0, 1.034], [0.985, 0, 1.008]], radius: [0.066, 0.028], width: 1.6, blunt: true}
          gasket: {points: [[head, 0.8, 0, 1.07], [0.852, 0, 1.07]], radius: [0.08, 0.076], width: 1.36, blunt: true}
          hinge: {points: [[head, 0.675, -0.142, 1.095], [0.675, 0.142, 1.095]], radius: 0.062, blunt: true}
          hinge-cap-L: {points: [[head, 0.675, 0.142, 1.095]], radius: 0.04, width: 0.46, colour: steel}
          breastplate: {points: [[chest, 0.505, 0, 0.752], [0.615, 0, 0.745]], radius: [0.15, 0.085], width: 1.04, blunt: true,
            finish: gloss, colour: enamel}
          grille: {form: patch, points: [[chest, 0.615, -0.036, 0.745], [0.615, 0.036, 0.745]], radius: 0.034, across: [1, 0, 0],
            reach: 0.02, colour: glass}
          fore-bulkhead: {points: [[chest, 0.055, 0, 0.79], [0.15, 0, 0.786]], radius: [0.144, 0.163], width: 0.9, blunt: true,
            finish: gloss, colour: enamel}
          hind-bulkhead: {points: [[hips, -0.29, 0, 0.797], [-0.19, 0, 0.797]], radius: [0.14, 0.122], blunt: true, finish: gloss,
            colour: enamel}
          keel: {points: [[chest, 0.2, 0, 0.7], [0.38, 0, 0.655]], radius: [0.09, 0.105], width: 1.05}
          axle: {points: [[hips, -0.444, -0.13, 0.703], [-0.444, 0.13, 0.703]], radius: 0.1, blunt: true}
          socket: {points: [[hips, -0.55, 0, 0.825], [-0.615, 0, 0.87]], radius: [0.075, 0.05], blunt: true}
          collar: {points: [[+neck, 0.04, 0, 0.056], [0.066, 0, 0.092]], radius: [0.11, 0.1], blunt: true, finish: gloss, colour: lamp}
          vertebra1..3: {points: [[body, 0.075 n - 0.247, 0, 0.794], [0.075 n - 0.195, 0, 0.794]], radius: 0.098 + 0.009 n, width: 0.92,
            blunt: true}
          axles:
            radius: 0.04
            blunt: true
            parts:
              elbow-L: {points: [[+elbow-L, 0, -0.054, 0], [0, 0.054, 0]]}
              stifle-L: {points: [[+stifle-L, 0, -0.054, 0], [0, 0.054, 0]]}
              carpus-L: {points: [[+carpus-L, 0, -0.046, 0], [0, 0.046, 0]], radius: 0.038}
              hock-L: {points: [[+hock-L, 0, -0.04, 0], [0, 0.04, 0]], radius: 0.04}
          lights:
            form: patch
            finish: glow
            colour: piston
            radius: 0.047
            parts:
              shoulder-L: {points: [[+shoulder-L, 0.01, 0.078, 0.025]]}
              hip-L: {points: [[+hip-L, -0.004, 0.083, 0.012]]}
              charge1..3: {points: [[hips, 0.05 n - 0.5, 0, 0.926], [0.05 n - 0.478, 0, 0.926]], radius: 0.008, reach: 0.09}
              headlamp: {points: [[chest, 0.615, -0.04, 0.745], [0.615, 0.04, 0.745]], radius: 0.015, across: [1, 0, 0], reach: 0.02}
          seams:
            form: patch
            radius: 0.005
            reach: 0.18
            relief: -0.9
            parts:
              chest: {points: [[chest, 0.16, 0, 0.75], [0.28, 0, 0.75], [0.38, 0, 0.86], [0.38, 0, 0.96]]}
              rump: {points: [[hips, -0.62, 0, 0.74], [-0.55, 0, 0.86], [-0.29, 0, 0.86]]}
              upper-arm-L: {points: [[+shoulder-L, -0.11, 0.04, 0], [-0.055, 0.04, -0.075], [0.01, 0.04, -0.085], [0.04, 0.04, -0.12]],
                reach: 0.05}
              thigh-L: {points: [[+hip-L, -0.08, 0.04, -0.14], [-0.01, 0.04, -0.105], [0.06, 0.04, -0.105], [0.14, 0.04, -0.03]],
                reach: 0.05}
          fin-L: {role: ear, points: [[head, 0.69, 0.082, 1.21], [0.655, 0.125, 1.355]], radius: [0.07, 0.014], across: [1, 0.9, 0.1],
            width: 0.46, finish: gloss, colour: plate}
          microphone-L: {form: patch, points: [[head, 0.702, 0.112, 1.255], [0.67, 0.128, 1.332]], radius: [0.03, 0.008], colour: glass}
          vent1..4: {form: patch, points: [[chest, 0.145 + 0.035 n, 0, 0.8], [0.18 + 0.035 n, 0, 0.865]], radius: 0.009, reach: 0.18,
            relief: -0.6, opacity: 1}
          whisker1..3: {form: patch, points: [[head, 0.89 + 0.022 n, 0, 1.074], [0.878 + 0.022 n, 0, 1.04]], radius: 0.0045, reach: 0.09}
          battery: {form: box, points: [[hips, -0.5, 0, 0.905], [-0.3, 0, 0.905]], radius: 0.042, width: 1.8}

# Parts that it no longer has, for files that change them.
retired:
  machine:
    parts:
      fore-paw-L: {form: stroke, points: [[fore-paw-L, 0.28, 0.17, 0.04], [0.42, 0.17, 0.04]], radius: 0.03, colour: plate}
      hind-paw-L: {form: stroke, points: [[hind-paw-L, -0.48, 0.17, 0.04], [-0.34, 0.17, 0.04]], radius: 0.03, colour: plate}
      fittings:
        parts:
          cable-L:
            points: [[hips, -0.25, 0.08, 0.68], [body, -0.12, 0.1, 0.64], [0.03, 0.1, 0.635], [chest, 0.17, 0.08, 0.66]]
            radius: 0.011
            smooth: true
            finish: satin
            colour: lamp
