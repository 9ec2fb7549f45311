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
  cell: ["#5faf5f", "#80c8a0"]
  nucleus: ["#d070d0", "#9c8c54"]
  vacuole: ["#5fafd7", "#6ca8a8"]
  food: ["#5faf5f", "#a08028"]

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
      pattern-size: 0.0022
      pattern-colour: "#c8f4b8"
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
  organs:
    detail: lit
    finish: satin
    outline: true
    parts:
      macronucleus:
        points: [[body, 0.014, 0.015, 0.05], [0.034, 0.021, 0.05], [0.054, 0.019, 0.05]]
        radius: [0.012, 0.0135, 0.011]
        smooth: true
        colour: nucleus
        pattern: spots
        pattern-size: 0.0022
        pattern-colour: "#6c6038"
      micronucleus: {points: [[body, 0.034, 0.005, 0.056]], radius: 0.004, colour: "#90582c"}
      # The oral groove opens on the right side, and narrows to the mouth and the gullet.
      gullet:
        points: [[body, 0.05, -0.012, 0.05], [0.034, -0.01, 0.05], [0.018, -0.014, 0.05], [0.004, -0.021, 0.05]]
        radius: [0.0062, 0.0058, 0.004, 0.0026]
        smooth: true
        colour: "#4c8470"
        tip: "#788c48"
        pattern: stripes
        pattern-size: 0.0018
      lip1..2:
        points:
          - [body, 0.134 | 0.098, -0.014 | -0.029, 0.056]
          - [0.108 | 0.084, -0.014 | -0.028, 0.056]
          - [0.08 | 0.068, -0.009 | -0.0235, 0.056]
          - [0.054 | 0.052, -0.0055 | -0.0185, 0.056]
          - [0.036, -0.005 | -0.015, 0.054]
        radius: [0.0002, 0.0009, 0.0013, 0.0014, 0.0008]
        smooth: true
        colour: "#508870"
        tip: "#78b090"
      oral-cilia1..22:
        points:
          - [body, 0.054 + 0.0032 n, -0.006 - 0.0085 sin(4.2 n) sin(4.2 n), 0.056]
          - [0.052 + 0.0032 n, -0.0105 - 0.009 sin(4.5 n), 0.056]
          - [0.047 + 0.0032 n, -0.014 - 0.012 sin(6 n) + 0.001 cos(130 n), 0.056]
        radius: [0.0005, 0.0001]
        smooth: true
        colour: "#70a88c"
        tip: "#3c7464"
      new-food: {points: [[body, -0.002, -0.025, 0.05]], radius: 0.0068, colour: food, pattern: spots, pattern-size: 0.002,
        pattern-colour: "#504818"}
      stars:
        colour: vacuole
        finish: gloss
        radius: [0.0003, 0.0005, 0.0019, 0.0006, 0.0002]
        smooth: true
        tip: "#3c7464"
        parts:
          front-star: {points: [[body, 0.1, 0.013, 0.056]], radius: 0.007}
          back-star: {points: [[rump, -0.046, 0.004, 0.054]], radius: 0.0066}
          front-ray1..6:
            points:
              - [body, 0.1, 0.013, 0.056]
              - [0.1 + 0.0075 cos(60 n), 0.013 + 0.0075 sin(60 n), 0.056]
              - [0.1 + 0.0115 cos(60 n + 2), 0.013 + 0.011 sin(60 n + 2), 0.056]
              - [0.1 + 0.018 cos(60 n + 5 sin(100 n)), 0.013 + 0.016 sin(60 n + 5 sin(100 n)), 0.056]
              - [0.1 + 0.029 cos(60 n - 6), 0.013 + 0.022 sin(60 n - 6), 0.056]
          back-ray1..6:
            points:
              - [rump, -0.046, 0.004, 0.054]
              - [-0.046 + 0.0075 cos(60 n + 20), 0.004 + 0.0075 sin(60 n + 20), 0.054]
              - [-0.046 + 0.0115 cos(60 n + 22), 0.004 + 0.011 sin(60 n + 22), 0.054]
              - [-0.046 + 0.018 cos(60 n + 20 + 5 sin(100 n)), 0.004 + 0.017 sin(60 n + 20 + 5 sin(100 n)), 0.054]
              - [-0.046 + 0.029 cos(60 n + 14), 0.004 + 0.025 sin(60 n + 14), 0.054]
      front-food1..6:
        points: [[body, 0.02 | 0.012 | 0.074 | 0.07 | 0.122 | 0.134, -0.03 | -0.003 | 0.029 | 0.005 | 0.022 | 0, 0.05]]
        radius: 0.004 + 0.0012 cos(110 n)
        colour: "food | #787828 | food | #886028 | #687830 | food"
        pattern: spots
        pattern-size: 0.0016
      back-food1..4:
        points: [[waist, -0.012 | -0.014 | -0.028 | -0.022, -0.004 | 0.027 | -0.025 | 0.013, 0.05 + 0.01 sin(140 n)]]
        radius: 0.005 + 0.0014 cos(110 n)
        colour: food
        pattern: spots
        pattern-size: 0.0016
      spent-food1..3:
        points: [[dock, -0.064 - 0.011 n, -0.016 | 0.01 | -0.004, 0.05]]
        radius: 0.0052 - 0.0007 n
        colour: "#786030"
        pattern: spots
        pattern-size: 0.0016
      # Green algae live in it.
      front-alga1..28: {points: [[body, 0.004 n + 0.008, 0.016 + (0.022 - 0.00025 n) sin(137.5 n), 0.044]],
        radius: 0.0019 + 0.0007 cos(77 n), colour: "#4c9838"}
      back-alga1..16: {points: [[rump, -0.01 - 0.0045 n, (0.036 - 0.0011 n) sin(137.5 n), 0.04]], radius: 0.0019 + 0.0007 cos(77 n),
        colour: "#4c9838"}
