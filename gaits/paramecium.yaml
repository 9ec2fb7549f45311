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
      points: [[body, 0.112, 0.004, 0.05], [0.065, 0, 0.05], waist, rump, dock, whip]
      radius: [0.036, 0.044, 0.046, 0.042, 0.031, 0.012]
      fringe: 0.012
      pattern: spots
      pattern-size: 0.0034
      pattern-colour: "#c8f4b8"
  tail: {points: [dock, whip, tail], radius: [0.016, 0.007, 0], smooth: true, finish: translucent, colour: cell, lit: false}

  # Glyphs cannot see into it, so for them its organs are painted on.
  painted:
    detail: glyphs
    parts:
      nucleus: {form: patch, points: [[body, 0.035, 0, 0.092], [0.06, 0, 0.098]], radius: 0.017, texture: solid, colour: nucleus}
      nucleus-from-the-side-L: {form: patch, points: [[body, 0.035, 0.044, 0.033], [0.06, 0.048, 0.033]], radius: 0.015, texture: solid, colour: nucleus}
      highlight: {form: patch, points: [[body, 0.085, 0.03, 0.085], [0.115, 0.02, 0.085]], radius: 0.009, texture: solid, colour: vacuole}
      vacuoles: {form: mark, points: [[body, 0.11, -0.012, 0.09], [rump, -0.04, 0, 0.078]], glyph: "*", colour: vacuole}
      food: {form: mark, points: [[body, 0.085, -0.025, 0.09], [waist, -0.005, 0.012, 0.087], [-0.02, -0.012, 0.083]], glyph: o, colour: food}
  organs:
    detail: lit
    finish: satin
    outline: true
    parts:
      macronucleus:
        points: [[body, 0.03, 0.004, 0.05], [0.048, 0.012, 0.05], [0.068, 0.006, 0.05]]
        radius: [0.012, 0.015, 0.012]
        smooth: true
        colour: nucleus
        pattern: spots
        pattern-size: 0.0022
        pattern-colour: "#6c6038"
      micronucleus: {points: [[body, 0.049, -0.011, 0.05]], radius: 0.005, colour: "#a8582c"}
      gullet:
        points: [[body, 0.125, -0.018, 0.066], [0.085, -0.028, 0.064], [0.045, -0.027, 0.056], [0.018, -0.016, 0.05], [0.008, -0.006, 0.046]]
        radius: [0.002, 0.009, 0.009, 0.004, 0.003]
        smooth: true
        colour: "#4c8470"
        tip: "#24483c"
        pattern: stripes
        pattern-size: 0.003
      stars:
        colour: vacuole
        finish: gloss
        radius: [0.0003, 0.0022, 0.0002]
        tip: "#3c7464"
        parts:
          front-star: {points: [[body, 0.112, 0.006, 0.056]], radius: 0.008}
          back-star: {points: [[rump, -0.036, 0, 0.054]], radius: 0.006}
          front-ray1..6:
            points:
              - [body, 0.112, 0.006, 0.056]
              - [0.112 + 0.011 cos(60 n + 6), 0.006 + 0.011 sin(60 n + 6), 0.056]
              - [0.112 + 0.02 cos(60 n), 0.006 + 0.02 sin(60 n), 0.056]
          back-ray1..6:
            points: [[rump, -0.036, 0, 0.054], [-0.036 + 0.01 cos(60 n + 6), 0.01 sin(60 n + 6), 0.054], [-0.036 + 0.017 cos(60 n), 0.017 sin(60 n), 0.054]]
      front-food1..6:
        points: [[body, 0.012 + 0.02 n, 0.027 | -0.034 | 0.031 | -0.014 | 0.028 | -0.014, 0.05 + 0.012 sin(140 n)]]
        radius: 0.004 + 0.0014 cos(110 n)
        colour: food
      back-food1..4:
        points: [[waist, 0.016 - 0.009 n, -0.006 | 0.02 | -0.021 | 0.008, 0.05 + 0.01 sin(140 n)]]
        radius: 0.0036 + 0.0012 cos(110 n)
        colour: food
      # Green algae live in it.
      front-alga1..28: {points: [[body, 0.004 n + 0.008, 0.034 sin(137.5 n), 0.04]], radius: 0.0019 + 0.0007 cos(77 n), colour: "#4c9838"}
      back-alga1..16: {points: [[rump, -0.01 - 0.0045 n, (0.036 - 0.0011 n) sin(137.5 n), 0.04]], radius: 0.0019 + 0.0007 cos(77 n), colour: "#4c9838"}
