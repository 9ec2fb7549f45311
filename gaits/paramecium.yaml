# A paramecium, seen from above, at a thousand times life size. Only its head is animated: the
# rest is a chain of springs. The figures were chosen by eye.
# Lengths are metres: x forward, y to its left, z up. Angles are degrees.
format: 2
about: a microbe on a chain of springs
view: top
stage: slide
hip-height: 0.1

# A joint with a spring trails after its parent. Each tick its spin gains `spring` times the
# angle between them, and keeps `friction` of the result.
joints:
  body: {at: [0.02, 0, 0.05]}
  head: {parent: body, at: [0.15, 0, 0.05]}
  waist: {parent: body, at: [0.005, 0, 0.05], spring: 0.035, friction: 0.82}
  rump: {parent: waist, at: [-0.035, 0, 0.05], spring: 0.035, friction: 0.82}
  dock: {parent: rump, at: [-0.075, 0, 0.05], spring: 0.035, friction: 0.85}
  whip: {parent: dock, at: [-0.12, 0, 0.05], spring: 0.035, friction: 0.87}
  tail: {parent: whip, at: [-0.175, 0, 0.05]}

gaits:
  swim:
    kind: chain
    period: 1.1
    speed: 0.12
    wander: 70
    pose:
      body.yaw: {swing: 12, peak: 0.25}

# Each colour as glyphs are drawn in it, and as it is under light.
colours:
  cell: ["#5faf5f", "#70b890"]
  nucleus: ["#d070d0", "#c8b078"]
  vacuole: ["#5fafd7", "#183038"]
  food: ["#5faf5f", "#e0ac38"]

body:
  cell:
    points: [[body, 0.105, 0, 0.05], [0.065, 0, 0.05], waist, rump, dock]
    radius: [0.044, 0.05, 0.04, 0.032, 0.016]
    smooth: true
    fringe: 0.014
    beat: 3
    finish: translucent
    colour: cell
    lit:
      points: [[body, 0.122, 0.003, 0.05], [0.092, 0.004, 0.05], [0.055, 0.005, 0.05], waist, rump, dock, whip]
      radius: [0.028, 0.036, 0.039, 0.046, 0.044, 0.032, 0.011]
      fringe: 0.0105
      pattern: spots
      pattern-size: 0.0019
      pattern-colour: "#c0e8b0"
  tail: {points: [dock, whip, tail], radius: [0.016, 0.007, 0], smooth: true, finish: translucent, colour: cell, lit: false}

  # Glyphs cannot see into it, so for them its organs are painted on.
  painted:
    detail: glyphs
    parts:
      nucleus: {form: patch, points: [[body, 0.035, 0, 0.092], [0.06, 0, 0.098]], radius: 0.017, texture: solid, colour: nucleus}
      nucleus-from-the-side-L: {form: patch, points: [[body, 0.035, 0.044, 0.033], [0.06, 0.048, 0.033]], radius: 0.015, texture: solid,
        colour: nucleus}
      highlight: {form: patch, points: [[body, 0.085, 0.03, 0.085], [0.115, 0.02, 0.085]], radius: 0.009, texture: solid, colour: vacuole}
      vacuoles: {form: mark, points: [[body, 0.11, -0.012, 0.09], [rump, -0.04, 0, 0.078]], glyph: "*", colour: vacuole}
      food: {form: mark, points: [[body, 0.085, -0.025, 0.09], [waist, -0.005, 0.012, 0.087], [-0.02, -0.012, 0.083]], glyph: o,
        colour: food}
  # What is clear is painted on the cell from above, and so is as translucent as it is. What is dense floats inside.
  organs:
    detail: lit
    form: patch
    finish: translucent
    across: [0, 0, 1]
    reach: 0.05
    parts:
      macronucleus:
        points: [[body, 0.014, 0.013, 0.05], [0.034, 0.02, 0.05], [0.056, 0.017, 0.05]]
        radius: [0.016, 0.017, 0.014]
        colour: nucleus
        blur: 0.4
        relief: 0.4
        opacity: 0.5
      chromatin: {form: mass, finish: satin, outline: true, points: [[body, 0.015, 0.013, 0.05], [0.034, 0.019, 0.05], [0.055, 0.017, 0.05]],
        radius: [0.011, 0.0125, 0.0095], smooth: true, colour: "#4c502c", pattern: spots, pattern-size: 0.002, pattern-colour: "#847844"}
      micronucleus: {points: [[body, 0.036, 0.004, 0.05]], radius: 0.005, colour: "#ffe0b0", blur: 0.4, relief: 1, opacity: 0.9}
      # The oral groove opens on the right side, and narrows to the mouth and the gullet.
      gullet:
        points: [[body, 0.125, -0.022, 0.05], [0.08, -0.019, 0.05], [0.04, -0.011, 0.05], [0.018, -0.014, 0.05], [0.004, -0.021, 0.05]]
        radius: [0.012, 0.015, 0.008, 0.005, 0.003]
        smooth: true
        colour: vacuole
        blur: 0.9
        relief: -0.5
        opacity: 0.6
      lip1..2:
        points:
          - [body, 0.134 | 0.098, -0.012 | -0.031, 0.05]
          - [0.08 | 0.068, -0.007 | -0.0255, 0.05]
          - [0.036, -0.005 | -0.016, 0.05]
          - [0.008, -0.015 | -0.021, 0.05]
        radius: [0.0006, 0.0026, 0.0022, 0.001]
        smooth: true
        colour: "#b0f4c4"
        blur: 1
      oral-cilia1..22:
        points: [[body, 0.016 + 0.0032 n, -0.0075, 0.05], [0.012 + 0.0032 n, -0.0145 - 0.0003 n + 0.001 cos(130 n), 0.05]]
        radius: [0.0008, 0.0002]
        colour: "#b0f4c4"
        opacity: 0.9 - 0.03 n
      halo1..2: {points: [[body | rump, 0.1 | -0.046, 0.013 | 0.004, 0.05]], radius: 0.0135, colour: "#a8f4d4", blur: 0.6}
      stars:
        colour: vacuole
        radius: [0.0016, 0.0036, 0.001]
        blur: 1
        relief: -0.3
        opacity: 0.8
        parts:
          front-star: {points: [[body, 0.1, 0.013, 0.05]], radius: 0.009, blur: 0.15, opacity: 0.9}
          back-star: {points: [[rump, -0.046, 0.004, 0.05]], radius: 0.009, blur: 0.15, opacity: 0.9}
          front-ray1..6:
            points:
              - [body, 0.1 + 0.011 cos(60 n), 0.013 + 0.011 sin(60 n), 0.05]
              - [0.1 + 0.015 cos(60 n + 8 sin(100 n)), 0.013 + 0.014 sin(60 n + 8 sin(100 n)), 0.05]
              - [0.1 + 0.03 cos(60 n - 6), 0.013 + 0.022 sin(60 n - 6), 0.05]
          back-ray1..6:
            points:
              - [rump, -0.046 + 0.011 cos(60 n + 20), 0.004 + 0.011 sin(60 n + 20), 0.05]
              - [-0.046 + 0.015 cos(60 n + 20 + 8 sin(100 n)), 0.004 + 0.015 sin(60 n + 20 + 8 sin(100 n)), 0.05]
              - [-0.046 + 0.03 cos(60 n + 14), 0.004 + 0.026 sin(60 n + 14), 0.05]
      new-food: {points: [[body, -0.002, -0.025, 0.05]], radius: 0.0085, colour: food, blur: 0.2, relief: 1, opacity: 0.8}
      front-food1..6:
        points: [[body, 0.02 | 0.012 | 0.074 | 0.07 | 0.122 | 0.134, -0.03 | -0.003 | 0.029 | 0.005 | 0.026 | 0, 0.05]]
        radius: 0.006 + 0.0016 cos(110 n)
        colour: "food | #a0a848 | food | #b87838 | #88a048 | food"
        blur: 0.2
        relief: 1
        opacity: 0.8
      back-food1..4:
        points: [[waist, -0.012 | -0.014 | -0.028 | -0.022, -0.004 | 0.027 | -0.025 | 0.013, 0.05]]
        radius: 0.007 + 0.0018 cos(110 n)
        colour: food
        blur: 0.2
        relief: 1
        opacity: 0.8
      spent-food1..3: {points: [[dock, -0.064 - 0.011 n, -0.016 | 0.01 | -0.004, 0.05]], radius: 0.007 - 0.0007 n, colour: "#886838", blur: 0.2,
        relief: 1, opacity: 0.8}
      vesicle1..24: {points: [[waist, 0.0052 n - 0.04, 0.004 + 0.03 sin(137.5 n + 13 n n), 0.05]], radius: 0.0036 + 0.0012 cos(77 n),
        colour: "#a0d0c0", blur: 0.3, relief: -1, opacity: 0.6}
      # Green algae and bright crystals, at every depth.
      front-alga1..90:
        form: mass
        finish: satin
        outline: true
        points: [[body, 0.0012 n + 0.004, 0.012 + (0.026 - 0.00008 n) sin(137.5 n + 9.3 n n), 0.05 + 0.02 cos(137.5 n + 9.3 n n) sin(50 n)]]
        radius: 0.0019 + 0.0009 cos(77 n)
        colour: "#3c7020"
      back-alga1..90:
        form: mass
        finish: satin
        outline: true
        points: [[rump, 0.006 - 0.00102 n, (0.038 - 0.0000032 n n) sin(137.5 n + 9.3 n n), 0.05 + (0.034 - 0.0002 n) cos(137.5 n + 9.3 n n) sin(50 n)]]
        radius: 0.0019 + 0.0009 cos(77 n)
        colour: "#3c5c1c"
      crystal1..50: {form: mass, finish: satin, outline: true, radius: 0.0007 + 0.0003 cos(77 n), colour: "#c8d8b8",
        points: [[waist, 0.003 n - 0.05, 0.003 + 0.03 sin(100 n + 7.7 n n), 0.052 + 0.015 sin(50 n)]]}
