# A rainbow trout, 20 cm long. Its beat, wavelength and tail's swing are from Webb, Kostecki and
# Stevens (1984): at a length of L cm and V cm/s, 3.19 L^-1/3 + 1.29 V/L Hz, 1.43 L^0.83 cm, and
# 0.36 L^0.74 cm from side to side. The envelope has the shape 0.05 - 0.13 x + 0.28 x^2, from Di Santo
# and others (2021), at second hand. The body and the other motions are estimates.
# Lengths are metres: x forward, y to its left, z up from the surface. Angles are degrees.
format: 2
about: a trout, on a wave of its body
view: side
stage: water
hip-height: 0.1
herd: {young-scale: 0.6, fleeing: dart}

joints:
  head: {at: [0.1, 0, -0.12]}
  spine1..9: {after: head, by: [-0.02, 0, 0]}
  tail: {parent: spine9, by: [-0.02, 0, 0]}

# Each bar is on while its joint sweeps to the left.
feet: [head, spine5, tail]

gaits:
  swim:
    kind: wave
    speed: 0.4
    speeds: [0.05, 0.9]
    from-froude: 0
    idle: 0.313
    wave: {frequency: 3.755, wavelength: 0.86, amplitude: [0.021, 0.023, 0.083]}
    # It rises and sinks, and heels a little, which shows its wave from the side.
    pose:
      head: {swing: 3, cycles: 0.06, peak: -1}
      head.up: {swing: 0.006, cycles: 0.06, peak: 1}
      head.roll: {mean: 8, swing: 12, cycles: 0.045}
  dart:
    like: swim
    speed: 1.2
    speeds: [0.7, 1.6]
    from-froude: 0.7
    idle: 0.132
    wave: {frequency: 8.915, amplitude: [0.03, 0.03, 0.1]}

postures:
  hover:
    kind: wave
    wave: {frequency: 1.2, cycles: 5, wavelength: 0.86, amplitude: [0.003, 0.006, 0.04]}
    pose:
      head: {mean: 2, swing: 2, peak: 0.3}
      head.up: {mean: 0.003, swing: 0.005, peak: 0.4}

gestures:
  # It tips up to take a fly from the surface.
  rise:
    kind: wave
    speed: 0.08
    wave: {frequency: 2, cycles: 7, wavelength: 0.86, amplitude: [0.01, 0.012, 0.06]}
    pose:
      head: {keys: {0: 34, 0.12: 5, 0.26: -22, 0.5: 0, 0.6: 0, 0.85: 36}}
      head.up: {keys: {0: 0.121, 0.12: 0.09, 0.32: 0, 0.55: 0, 0.8: 0.06}}
      spine3..6: {keys: {0: 0, 0.12: 4, 0.3: 0, 0.7: -2}}
  # Clear of the water it falls freely: its head goes 0.12 m up, and is out for 0.31 s.
  leap:
    kind: wave
    speed: 0.7
    wave: {frequency: 5, cycles: 8, wavelength: 0.86, amplitude: [0.02, 0.025, 0.09]}
    pose:
      head: {keys: {0: 12, 0.05: -18, 0.1: -52, 0.2: -25, 0.32: 0, 0.66: 0, 0.8: 22, 0.9: 55, 0.95: 42}}
      head.up: {keys: {0: 0.24, 0.05: 0.209, 0.1: 0.115, 0.2: -0.02, 0.4: 0, 0.68: -0.02, 0.8: 0, 0.9: 0.115, 0.95: 0.209}}
      spine2..8: {keys: {0: 7, 0.05: 9, 0.14: 0, 0.22: -4, 0.34: 0, 0.68: 0, 0.8: -4, 0.9: 0}}

colours:
  back: ["#7fa860", "#b8b898"]
  fin: ["#b09850", "#8c8458"]
  stripe: ["#e07890", "#e07078"]
  eye: ["#ffffff", "#988c5c"]

body:
  head:
    points: [[+head, -0.006, 0, -0.001], spine1, [+spine2, 0.004, 0, 0]]
    radius: [0.0055, 0.0135, 0.019]
    width: 0.55
    texture: pale
    colour: back
    finish: gloss
    underside: "#f0f0e8"
    lit:
      points: [[+head, 0, 0, -0.0008], [-0.007, 0, 0.0003], [-0.018, 0, 0], [+spine1, -0.011, 0, -0.0003]]
      radius: [0.003, 0.0064, 0.011, 0.015]
      width: 0.62
      colour: "#8c9060"
      underside: "#d8d8c0"
      finish: satin
      scales: 0.0007
      smooth: true
      firmness: 0.9
  jaw:
    detail: lit
    points: [[+head, 0.0005, 0, -0.0048], [-0.009, 0, -0.0064], [+spine1, -0.003, 0, -0.0075]]
    radius: [0.0014, 0.0034, 0.0064]
    width: 1.05
    smooth: true
    firmness: 0.8
    finish: gloss
    colour: "#989c74"
    underside: "#d8d8c0"
  maxilla-L:
    detail: lit
    points: [[+head, -0.001, 0.0008, -0.002], [-0.008, 0.0031, -0.003], [-0.018, 0.0051, -0.0052]]
    radius: [0.0009, 0.0012, 0.0016]
    width: 0.6
    smooth: true
    firmness: 0
    finish: satin
    colour: "#8c9060"
  mouth-L: {form: stroke, points: [[+head, -0.001, 0.002, -0.002], [+spine1, 0.003, 0.008, -0.006]], colour: back, lit: false}
  trunk:
    points: [spine2..8, [+spine8, -0.008, 0, 0]]
    radius: [0.019, 0.0218, 0.0225, 0.021, 0.0178, 0.0135, 0.0095, 0.008]
    smooth: true
    width: 0.55
    trunk: true
    texture: spotted
    colour: back
    finish: gloss
    underside: "#f0f0e8"
    pattern: spots
    pattern-colour: "#262418"
    pattern-size: 0.0036
    scales: 0.0018
    lit:
      points: [[+spine1, -0.009, 0, 0], spine2..7, [+spine7, -0.014, 0, 0], [+spine8, -0.005, 0, 0], [-0.018, 0, 0]]
      radius: [0.0142, 0.0174, 0.0208, 0.0216, 0.0202, 0.017, 0.013, 0.0103, 0.0074, 0.0015]
      width: 0.5
      firmness: 0.2
      finish: satin
      pattern-size: 0.0024
      scales: 0.0013
  # The body flattens here, and flares into the tail.
  wrist:
    detail: lit
    points: [[+spine7, -0.006, 0, 0], [+spine8, 0.002, 0, 0], [-0.005, 0, 0], [-0.012, 0, 0]]
    radius: [0.0114, 0.0098, 0.0094, 0.01]
    width: 0.12
    smooth: true
    colour: back
    underside: "#f0f0e8"
    finish: satin
    scales: 0.0013
    pattern: spots
    pattern-colour: "#262418"
    pattern-size: 0.0024
  tail-root: {detail: lit, form: patch, points: [[+spine9, 0.001, 0, -0.005], [0.001, 0, 0.005]], radius: 0.0205, reach: 0.004, blur: 0.9,
    opacity: 0.92, colour: "#60643c"}
  crown:
    detail: lit
    points: [[+head, -0.012, 0, 0.0036], [+spine1, -0.011, 0, 0.0062]]
    radius: [0.0052, 0.0087]
    width: 0.92
    firmness: 0.9
    finish: satin
    colour: "#8c9060"
    pattern: spots
    pattern-colour: "#262418"
    pattern-size: 0.002
  # Under light the skin is silvery, and this darkens it from above.
  dorsum:
    detail: lit
    form: patch
    points: [[+head, 0, 0, 0.003], [+spine1, 0, 0, 0.013], [+spine2, 0, 0, 0.019], [+spine4, 0, 0, 0.023], [+spine6, 0, 0, 0.018], [+spine8, 0.002, 0, 0.01], [-0.016, 0, 0.012]]
    radius: [0.007, 0.016, 0.019, 0.021, 0.017, 0.011, 0.009]
    reach: 0.012
    blur: 0.8
    opacity: 0.88
    colour: "#30380c"
  stripe:
    form: patch
    detail: fine
    points: [spine2..8]
    radius: [0.002, 0.0042, 0.003, 0.0006]
    width: 9
    colour: stripe
    finish: gloss
    lit:
      points: [[+spine1, -0.01, 0, -0.003], spine3, spine5, spine7, [+spine8, -0.004, 0, 0]]
      radius: [0.009, 0.008, 0.0075, 0.0055, 0.002]
      width: 1
      reach: 0.016
      blur: 1
      opacity: 0.62
  face:
    detail: lit
    form: patch
    reach: 0.014
    parts:
      gill:
        points: [[+spine1, -0.0135, 0, 0.009], [-0.0172, 0, 0.004], [-0.0182, 0, -0.003], [-0.015, 0, -0.0095], [-0.006, 0, -0.013]]
        smooth: true
        radius: [0.0003, 0.0009, 0.001, 0.0009, 0.0004]
        relief: -0.6
      cheek: {points: [[+spine1, -0.007, 0, 0.005], [-0.0095, 0, -0.003], [-0.004, 0, -0.0095]], smooth: true,
        radius: [0.0008, 0.0016, 0.0008], relief: -0.14}
      mouth: {points: [[+head, 0, 0, -0.0037], [-0.008, 0, -0.0046], [-0.016, 0, -0.007]], smooth: true, radius: [0.0008, 0.0007, 0.0003],
        relief: -0.9}
      operculum: {points: [[+spine1, -0.0135, 0, 0.003], [-0.0135, 0, -0.005]], radius: 0.007, relief: 0.2}
      nostril: {points: [[+head, -0.0055, 0, 0.0024]], radius: 0.0007, relief: -0.8}
  eye-L:
    form: mark
    role: eye
    points: [[+spine1, 0.003, 0.0062, 0.004]]
    radius: 0.003
    glyph: "O"
    colour: eye
    pupil: round
    lit: {points: [[+head, -0.0125, 0.005, 0.0018]], radius: 0.0025}
  gill-L:
    form: stroke
    points: [[+spine2, 0.005, 0.0085, 0.011], [+spine2, 0, 0.0112, 0], [+spine2, 0.005, 0.0085, -0.011]]
    smooth: true
    colour: back
    lit: false
  fins:
    role: wing
    width: 0.09
    colour: fin
    lit: false
    parts:
      upper-lobe: {points: [[+spine8, -0.008, 0, 0.002], [+spine9, -0.004, 0, 0.009], [+tail, 0, 0, 0.026]], radius: [0.007, 0.01, 0.002]}
      lower-lobe: {points: [[+spine8, -0.008, 0, -0.002], [+spine9, -0.004, 0, -0.009], [+tail, 0, 0, -0.026]],
        radius: [0.007, 0.01, 0.002]}
      dorsal: {points: [[+spine4, -0.008, 0, 0.016], [+spine5, -0.003, 0, 0.039]], radius: [0.016, 0.002]}
      adipose: {detail: fine, points: [[+spine7, -0.002, 0, 0.013], [+spine7, -0.009, 0, 0.019]], radius: [0.004, 0.002]}
      anal: {points: [[+spine7, 0.005, 0, -0.013], [+spine7, -0.006, 0, -0.031]], radius: [0.009, 0.002]}
      pectoral-L:
        across: [0, 0.9, 0.4]
        outline: true
        points: [[+spine2, -0.003, 0.009, -0.012], [-0.017, 0.017, -0.018], [-0.028, 0.021, -0.024]]
        radius: [0.002, 0.006, 0.001]
      pelvic-L:
        across: [0, 0.9, 0.4]
        points: [[+spine5, 0.002, 0.005, -0.019], [-0.008, 0.009, -0.025], [-0.018, 0.012, -0.031]]
        radius: [0.003, 0.0055, 0.001]
  # Under light, a fin is a fan of flat rays, which thin towards its edge and let the water show between them.
  rays:
    detail: lit
    form: stroke
    radius: [0.0012, 0.0009, 0.0006]
    width: 0.3
    smooth: true
    finish: satin
    colour: fin
    tip: "#687c68"
    pattern-colour: "#1c1c14"
    pattern-size: 0.0021
    parts:
      tail1..25:
        points:
          - [+spine8, -0.005, 0, 0.00066 (n - 13)]
          - [+spine9, -0.003, 0.0002 cos(40 (n - 13)), 0.00112 (n - 13)]
          - [+tail, 0.002 + 0.004 cos(19 (n - 13)), 0.0008 cos(40 (n - 13)), 0.0017 (n - 13)]
        radius: [0.0012, 0.001, 0.0008]
        colour: "#686c44"
        tip: "#54685c"
        pattern: spots
      dorsal1..13:
        points:
          - [+spine4, 0.001 - 0.0021 n, 0, 0.0195 - 0.0002 n]
          - [-0.0045 - 0.0021 n, 0.0004 sin(50 n), 0.0298 - 0.0007 n - 0.002 / n]
          - [-0.012 - 0.0018 n, 0.0012 sin(50 n), 0.0385 - 0.0012 n - 0.005 / n]
        radius: [0.0013, 0.0012, 0.0009]
        colour: "#60643c"
        pattern: spots
      anal1..10:
        points:
          - [+spine7, 0.01 - 0.0016 n, 0, 0.0004 n - 0.0135]
          - [0.003 - 0.0013 n, 0.0004 sin(50 n), 0.001 n - 0.0228 + 0.001 / n]
          - [-0.007 - 0.0008 n, 0.001 sin(50 n), 0.0015 n - 0.03 + 0.003 / n]
        colour: "#948c70"
      pectoral1..9-L:
        points:
          - [+spine2, -0.002, 0.0082, -0.0085 - 0.0003 n]
          - [-0.014 + 0.0004 n, 0.0128, -0.009 - 0.001 n]
          - [-0.027 + 0.00016 (n - 2) (n - 2), 0.0158 - 0.00004 n n, -0.0115 - 0.0016 n + 0.00004 n n]
        radius: [0.0008, 0.0008, 0.0006]
        colour: "#948c70"
        tip: "#6c7058"
      pelvic1..7-L:
        points:
          - [+spine5, 0.005 - 0.0011 n, 0.0045, -0.0172]
          - [-0.005 - 0.0006 n, 0.008 - 0.0002 n, 0.0007 n - 0.0252]
          - [-0.0175 + 0.0003 (n - 3) (n - 3), 0.0108 - 0.0004 n, 0.0013 n - 0.03]
        colour: "#948c70"
  adipose:
    detail: lit
    points: [[+spine7, -0.003, 0, 0.009], [-0.009, 0, 0.0118], [-0.0135, 0, 0.012]]
    radius: [0.004, 0.0026, 0.0012]
    width: 0.3
    finish: satin
    colour: fin

retired:
  webs:
    detail: lit
    width: 0.16
    finish: translucent
    colour: "#646434"
    parts:
      caudal:
        points:
          - [+spine9, -0.009, 0, 0.0135]
          - [+tail, -0.003, 0.002, 0.0192]
          - [+tail, 0.0055, 0, 0.011]
          - [+tail, 0.008, 0, 0]
          - [+tail, 0.0055, 0, -0.011]
          - [+tail, -0.003, 0.002, -0.0192]
          - [+spine9, -0.009, 0, -0.0135]
        radius: [0.002, 0.0022, 0.0055, 0.006, 0.0055, 0.0022, 0.002]
        pattern: spots
        pattern-colour: "#101008"
        pattern-size: 0.0021
      dorsal: {points: [[+spine4, -0.009, 0, 0.02], [-0.0165, 0, 0.0305], [-0.023, 0, 0.025], [-0.032, 0, 0.0225]],
        radius: [0.005, 0.0036, 0.0052, 0.0018], colour: "#707040"}
      anal: {points: [[+spine7, 0.002, 0, -0.015], [-0.009, 0, -0.0232], [-0.0128, 0, -0.0156], [-0.004, 0, -0.013]],
        radius: [0.0045, 0.0026, 0.0028, 0.004], colour: "#948058"}
      pectoral-L: {points: [[+spine2, -0.003, 0.0088, -0.01], [-0.0195, 0.0138, -0.0168], [-0.0245, 0.0156, -0.0145]],
        across: [0.3, 1, -0.35], radius: [0.0016, 0.0046, 0.0022], colour: "#948058"}
      pelvic-L: {points: [[+spine5, 0, 0.005, -0.018], [-0.0132, 0.0084, -0.0232], [-0.0158, 0.01, -0.027]], across: [0.1, 1, 0.4],
        radius: [0.0014, 0.0036, 0.0014], colour: "#948058"}
  membranes:
    detail: lit
    role: wing
    width: 0.07
    finish: translucent
    colour: "#7c7c4c"
    parts:
      lobe1..2: {points: [[+spine9, 0, 0, 0.003 | -0.003], [-0.009, 0, 0.009 | -0.009], [+tail, 0, 0, 0.022 | -0.022]],
        radius: [0.007, 0.0095, 0.002]}
      dorsal: {points: [[+spine4, -0.015, 0, 0.0255], [-0.011, 0, 0.035]], radius: [0.0085, 0.003]}
      dorsal-hem: {points: [[+spine4, -0.016, 0, 0.027], [-0.029, 0, 0.025]], radius: [0.007, 0.003]}
      anal: {points: [[+spine7, 0.002, 0, -0.018], [-0.004, 0, -0.028]], radius: [0.0065, 0.002]}
      pectoral-L: {across: [0, 0.9, 0.4], points: [[+spine2, -0.002, 0.01, -0.01], [-0.018, 0.016, -0.016]], radius: [0.002, 0.0058]}
      pelvic-L: {across: [0, 0.9, 0.4], points: [[+spine5, 0.002, 0.005, -0.019], [-0.011, 0.009, -0.026]], radius: [0.002, 0.0046]}
