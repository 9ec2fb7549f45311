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
colours: {plate: "#e09818", steel: ["#ffffff", "#aab0b8"], piston: "#48b0e0", lamp: "#ff4838", carbon: "#30343a"}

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
      rump:
        form: box
        points: [[hips, -0.60, 0, 0.78], [-0.24, 0, 0.78]]
        radius: 0.15
        trunk: true
        outline: true
        colour: plate
      waist:
        form: box
        points: [[hips, -0.25, 0, 0.78], [chest, 0.17, 0, 0.78]]
        radius: 0.085
        texture: striped
        colour: steel
        lit: {form: mass, radius: 0.075, pattern: none, colour: carbon}
      neck: {points: [neck, head], radius: 0.075, texture: solid, colour: steel, lit: {radius: 0.06}}
      skull:
        form: box
        points: [[head, 0.58, 0, 1.12], [0.86, 0, 1.12]]
        radius: 0.125
        width: 1.3
        colour: plate
        lit: {points: [[head, 0.6, 0, 1.12], [0.86, 0, 1.11]], radius: 0.11, width: 1.1}
      snout:
        form: box
        points: [[head, 0.84, 0, 1.07], [1.1, 0, 1.07]]
        radius: 0.075
        colour: plate
        lit: {points: [[head, 0.84, 0, 1.09], [1.07, 0, 1.07]], radius: 0.052, width: 1.5}
      nose:
        role: nose
        form: mark
        points: [[head, 1.1, 0, 1.09]]
        radius: 0.02
        glyph: "#"
        colour: steel
        lit: {form: box, points: [[head, 1.04, 0, 1.09], [1.09, 0, 1.086]], radius: 0.03, width: 1.6, colour: carbon}
      eye-L: {role: eye, detail: glyphs, form: mark, points: [[head, 0.82, 0.14, 1.17]], radius: 0.05, glyph: "O", colour: lamp, finish: glow}
      ear-L:
        form: stroke
        detail: glyphs
        points: [[head, 0.58, 0.17, 1.25], [0.63, 0.12, 1.36], [0.68, 0.07, 1.25]]
        radius: 0.015
        colour: plate
      aerial: {form: stroke, points: [dock, tail], radius: 0.008, colour: steel}
      beacon: {form: mark, points: [tail], radius: 0.03, glyph: "o", colour: lamp, finish: glow}
      foreleg-L:
        points: [shoulder-L, elbow-L, carpus-L, fore-paw-L]
        radius: [0.035, 0.02]
        lit: {form: stroke, points: [carpus-L, fore-paw-L], radius: [0.024, 0.02]}
        colour: steel
      hindleg-L:
        points: [hip-L, stifle-L, hock-L, hind-paw-L]
        lit: {form: stroke, points: [hock-L, hind-paw-L], radius: [0.024, 0.02]}
        radius: [0.035, 0.02]
        colour: steel
      feet:
        detail: lit
        outline: true
        parts:
          fore-ankle-L: {points: [[+fore-paw-L, 0, -0.032, 0.004], [0, 0.032, 0.004]], radius: 0.028, blunt: true, colour: steel}
          fore-paw-L: {points: [[+fore-paw-L, -0.004, 0, -0.006], [0.04, 0, -0.012]], radius: [0.036, 0.03], width: 1.15, colour: plate}
          fore-toe1..3-L:
            points: [[+fore-paw-L, 0.04, 0.02 (n - 2), -0.022], [0.076 | 0.088 | 0.076, 0.03 (n - 2), -0.028]]
            radius: [0.021, 0.016]
            finish: satin
            colour: carbon
          hind-ankle-L: {points: [[+hind-paw-L, 0, -0.032, 0.004], [0, 0.032, 0.004]], radius: 0.028, blunt: true, colour: steel}
          hind-paw-L: {points: [[+hind-paw-L, -0.004, 0, -0.006], [0.04, 0, -0.012]], radius: [0.036, 0.03], width: 1.15, colour: plate}
          hind-toe1..3-L:
            points: [[+hind-paw-L, 0.04, 0.02 (n - 2), -0.022], [0.076 | 0.088 | 0.076, 0.03 (n - 2), -0.028]]
            radius: [0.021, 0.016]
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
        lit: {points: [[chest, 0.21, 0.15, 0.64], [elbow-L, 0.30, 0.17, 0.47]], colour: steel}
        radius: 0.014
        colour: piston
      hind-piston-L:
        detail: fine
        form: stroke
        points: [[hips, -0.20, 0.17, 0.66], [stifle-L, -0.32, 0.17, 0.49]]
        lit: {points: [[hips, -0.27, 0.13, 0.68], [stifle-L, -0.32, 0.17, 0.49]], colour: steel}
        radius: 0.014
        colour: piston
      joints-L:
        form: mark
        points: [shoulder-L, elbow-L, carpus-L, hip-L, stifle-L, hock-L]
        radius: 0.04
        glyph: "O"
        colour: piston
        lit: false
      fittings:
        detail: lit
        outline: true
        colour: carbon
        parts:
          upper-arm-L: {points: [shoulder-L, elbow-L], radius: [0.075, 0.045], width: 0.55, colour: plate}
          thigh-L: {points: [hip-L, stifle-L], radius: [0.085, 0.048], width: 0.55, colour: plate}
          forearm-L: {points: [elbow-L, carpus-L], radius: [0.045, 0.03], width: 0.75}
          shin-L: {points: [stifle-L, hock-L], radius: [0.048, 0.03], width: 0.75}
          shoulder-motor-L: {points: [[+shoulder-L, 0, -0.02, 0], [0, 0.06, 0]], radius: 0.062, blunt: true}
          hip-motor-L: {points: [[+hip-L, 0, -0.02, 0], [0, 0.065, 0]], radius: 0.07, blunt: true}
          visor: {form: box, points: [[head, 0.72, 0, 1.165], [0.872, 0, 1.16]], radius: 0.036, width: 3.55, finish: gloss}
          lamp-L: {points: [[head, 0.8, 0.124, 1.164], [0.852, 0.116, 1.16]], radius: 0.017, colour: piston, finish: glow}
          jaw: {form: box, points: [[head, 0.76, 0, 1.015], [1.03, 0, 1.0]], radius: 0.022, width: 3, colour: steel}
          hinge: {points: [[head, 0.68, -0.135, 1.08], [0.68, 0.135, 1.08]], radius: 0.045, blunt: true}
          collar: {points: [[+neck, 0.06, 0, 0.085], [0.085, 0, 0.12]], radius: 0.078, blunt: true}
          vertebra1..3: {points: [[body, 0.11 n - 0.29, 0, 0.78], [0.11 n - 0.225, 0, 0.78]], radius: 0.108, blunt: true, colour: steel}
          cable-L:
            points: [[hips, -0.25, 0.08, 0.68], [body, -0.12, 0.1, 0.64], [0.03, 0.1, 0.635], [chest, 0.17, 0.08, 0.66]]
            radius: 0.011
            smooth: true
            finish: satin
            colour: lamp
          axles:
            radius: 0.046
            blunt: true
            colour: steel
            parts:
              elbow-L: {points: [[+elbow-L, 0, -0.045, 0], [0, 0.045, 0]]}
              stifle-L: {points: [[+stifle-L, 0, -0.045, 0], [0, 0.045, 0]]}
              carpus-L: {points: [[+carpus-L, 0, -0.036, 0], [0, 0.036, 0]], radius: 0.036}
              hock-L: {points: [[+hock-L, 0, -0.036, 0], [0, 0.036, 0]], radius: 0.036}
          lights:
            form: patch
            finish: glow
            colour: piston
            radius: 0.022
            parts:
              shoulder-L: {points: [[+shoulder-L, 0, 0.06, 0]]}
              hip-L: {points: [[+hip-L, 0, 0.065, 0]]}
              charge1..3: {points: [[hips, 0.04 n - 0.42, 0, 0.87]], radius: 0.011, reach: 0.16}
          seams:
            form: patch
            radius: 0.005
            reach: 0.18
            relief: -0.9
            parts:
              chest: {points: [[chest, 0.16, 0, 0.76], [0.42, 0, 0.76], [0.47, 0, 0.82], [0.47, 0, 0.93]]}
              rump: {points: [[hips, -0.6, 0, 0.82], [-0.24, 0, 0.82]]}
          fin-L: {role: ear, points: [[head, 0.66, 0.085, 1.22], [0.61, 0.11, 1.35]], radius: [0.05, 0.008], width: 0.3}
          vent1..4: {form: patch, points: [[chest, 0.18 + 0.045 n, 0, 0.81], [0.195 + 0.045 n, 0, 0.88]], radius: 0.011, reach: 0.18, relief: -0.6, opacity: 1}
          battery: {form: box, points: [[hips, -0.52, 0, 0.92], [-0.3, 0, 0.92]], radius: 0.04, width: 2.6}

# Parts that it no longer has, for files that change them.
retired:
  machine:
    parts:
      fore-paw-L: {form: stroke, points: [[fore-paw-L, 0.28, 0.17, 0.04], [0.42, 0.17, 0.04]], radius: 0.03, colour: plate}
      hind-paw-L: {form: stroke, points: [[hind-paw-L, -0.48, 0.17, 0.04], [-0.34, 0.17, 0.04]], radius: 0.03, colour: plate}
