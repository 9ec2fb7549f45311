# A stout snake, 1.2 m long. A sidewinder's horizontal and vertical waves are a quarter of a cycle
# apart (Astley and others 2015), so it touches down where its body runs straight. The number of
# waves on the body and their frequency are recalled; the rest are estimates.
# Lengths are metres: x forward, y to its left, z up. Angles are degrees.
format: 2
about: a snake, following its own track
habitat: desert
view: iso
hip-height: 0.3

# The chain runs along the belly.
joints:
  head: {at: [0.6, 0, 0]}
  spine1..23: {after: head, by: [-0.05, 0, 0]}
  tail: {parent: spine23, by: [-0.05, 0, 0]}

feet: [spine6, spine9, spine12, spine15, spine18, spine21]

gaits:
  slither:
    kind: slither
    speeds: [0.08, 0.8]
    speed: 0.35
    from-froude: 0
    wave: {wavelength: 0.55, amplitude: 0.092}
  sidewind:
    kind: slither
    speed: 0.6
    speeds: [0.2, 1.4]
    from-froude: 0.18
    lift: 0.035
    duty: 0.3
    wave: {wavelength: 0.52, amplitude: 0.082}
    pose: {spine1.yaw: -25}   # it looks where it is going

# In this kind a joint's angles turn all that is ahead of it.
postures:
  coil:
    kind: slither
    coil: 620
    seconds: 2
    period: 8
    wave: {wavelength: 0.52, amplitude: 0}
    pose:
      spine5: 35
      spine4: 40
      spine2: -30
      spine1: -45
      spine2.yaw: {keys: {0.1: 0, 0.25: 25, 0.45: 25, 0.6: -20, 0.85: -20}}
  bask:
    like: coil
    coil: 0
    wave: {wavelength: 0.7, amplitude: 0.09}
    pose: {spine5: ~, spine4: ~, spine2: 12, spine1: -12}

gestures:
  rear:
    like: coil
    period: 3
    pose:
      spine8: 40
      spine7: 40
      spine6: {mean: 22, swing: 6}
      spine5: 5
      spine4: -5
      spine3: -20
      spine2: {mean: -42, swing: -6}
      spine1: -40
      spine2.yaw: {swing: 12, peak: 0.25}

colours:
  scales: ["#70b040", "#44501e"]
  belly: "#c8b870"
  blotch: "#16140c"
  cream: "#c8c088"
  tongue: "#e04050"
  eye: ["#ffffff", "#e0a828"]

body:
  # In three lengths, so that a coil keeps its edge where it passes over another.
  trunk:
    trunk: true
    outline: true
    texture: spotted
    colour: scales
    finish: satin
    underside: belly
    pattern: patches
    pattern-colour: blotch
    pattern-size: 0.045
    lit: false
    parts:
      # It passes through the middles of the bones, which rounds the bends.
      whole:
        detail: lit
        lit: true
        outline: false
        points:
          - [+head, 0.03, 0, 0.036]
          - [+head, -0.018, 0, 0.025]
          - [+spine1, -0.025, 0, 0.015]
          - [+spine2..5, -0.025, 0, 0.014]
          - [+spine6..16, -0.025, 0, 0.015]
          - [+spine17..19, -0.025, 0, 0.013]
          - [+spine20..22, -0.025, 0, 0.01]
        radius: [0.0145, 0.019, 0.0245, 0.028, 0.0295, 0.028, 0.024, 0.018, 0.0112]
        smooth: true
        pattern: diamonds
        pattern-size: 0.047
        scales: 0.0085
      front:
        points: [[+spine1..2, 0, 0, 0.02], [+spine3..8, 0, 0, 0.027]]
        radius: [0.016, 0.022, 0.026, 0.028]
      middle:
        points: [[+spine8..15, 0, 0, 0.027]]
        radius: [0.028, 0.029, 0.026]
      back:
        points: [[+spine15..17, 0, 0, 0.025], [+spine18..20, 0, 0, 0.017], [+spine21..23, 0, 0, 0.009], [+tail, 0, 0, 0.003]]
        radius: [0.026, 0.017, 0.003]
  head:
    points: [[+head, 0.03, 0, 0.018], [0, 0, 0.021], [+spine1, 0.026, 0, 0.022]]
    radius: [0.014, 0.026, 0.032]
    across: [0, 0, 1]
    width: 0.68
    smooth: true
    finish: satin
    colour: scales
    underside: belly
    pattern: scales
    pattern-size: 0.012
    lit:
      points: [[+head, 0.117, 0, 0.049], [0.091, 0, 0.0481], [0.061, 0, 0.0455], [0.03, 0, 0.038]]
      radius: [0.0135, 0.0232, 0.0313, 0.019]
      width: 0.58
      colour: "#485222"
      pattern-size: 0.006
  face:
    detail: lit
    finish: satin
    colour: scales
    scales: 0.0055
    parts:
      jaw:
        points: [[+head, 0.115, 0, 0.0426], [0.063, 0, 0.0357], [0.035, 0, 0.0318]]
        radius: [0.0125, 0.027, 0.016]
        across: [0, 0, 1]
        width: 0.42
        colour: belly
        firmness: 0.6
      brow-L:
        points: [[+head, 0.115, 0.0054, 0.0532], [0.097, 0.0108, 0.0573], [0.082, 0.013, 0.0572]]
        radius: [0.004, 0.006, 0.005]
        colour: "#485222"
        across: [0, 0, 1]
        width: 0.6
  # A viper's venom glands make its head an arrowhead.
  cheek-L:
    detail: lit
    points: [[+head, 0.095, 0.0086, 0.0473], [0.056, 0.02, 0.0428], [0.028, 0.0043, 0.0366]]
    radius: [0.0098, 0.0125, 0.0108]
    firmness: 0.4
    smooth: true
    finish: satin
    scales: 0.0055
    colour: "#485222"
    underside: belly
  caricature:
    detail: glyphs
    points: [[+head, 0.028, 0, 0.022], [+spine1, 0.026, 0, 0.028]]
    radius: [0.022, 0.038]
    across: [0, 0, 1]
    width: 0.75
    texture: pale
    colour: scales
  eye-L:
    form: mark
    role: eye
    points: [[+head, 0.008, 0.019, 0.029]]
    radius: 0.0058
    glyph: "o"
    colour: eye
    pupil: slit
    lit: {points: [[+head, 0.096, 0.0189, 0.0564]], radius: 0.0062, lids: 0.15}
  mask-L:
    form: patch
    detail: lit
    points: [[+head, 0.096, 0.02, 0.0536], [0.072, 0.0292, 0.0495], [0.049, 0.0324, 0.0421]]
    radius: [0.0042, 0.0036]
    blur: 0.3
    opacity: 0.9
    colour: blotch
  crown-L:
    form: patch
    detail: lit
    points: [[+head, 0.084, 0, 0.0636], [0.061, 0.0076, 0.0623], [0.039, 0.013, 0.0546]]
    radius: [0.0016, 0.0042]
    across: [0, 0, 1]
    reach: 0.006
    blur: 0.15
    opacity: 0.95
    colour: blotch
  markings:
    form: patch
    detail: lit
    colour: blotch
    parts:
      streak-L:
        points: [[+head, 0.084, 0.0205, 0.0569], [0.064, 0.0259, 0.0554], [0.045, 0.027, 0.0496]]
        radius: 0.0026
        blur: 0.4
        opacity: 0.3
        colour: cream
      pit-L: {points: [[+head, 0.123, 0.0076, 0.0546]], radius: 0.0017}
  mouth: {form: patch, detail: lit, points: [[+head, 0.134, 0, 0.0478], [0.096, 0, 0.0424], [0.058, 0, 0.038]], radius: 0.0008,
    reach: 0.035, colour: blotch}
  tail:
    detail: lit
    finish: satin
    parts:
      rings:
        points: [[+spine22, -0.025, 0, 0.01], [+spine23, -0.025, 0, 0.01], [-0.05, 0, 0.012]]
        radius: [0.0113, 0.0095, 0.0075]
        smooth: true
        firmness: 0.9
        colour: blotch
        pattern: stripes
        pattern-size: 0.02
        pattern-colour: cream
        scales: 0.006
      rattle:
        points: [[+spine23, -0.055, 0, 0.013], [-0.074, 0, 0.019], [-0.093, 0, 0.034]]
        radius: [0.008, 0.0086, 0.0052]
        smooth: true
        outline: true
        colour: "#a08450"
        pattern: stripes
        pattern-size: 0.0085
        pattern-colour: "#402810"
  tongue-L:
    form: stroke
    points: [[+head, 0.04, 0, 0.015], [+head, 0.075, 0, 0.015], [+head, 0.1, 0.014, 0.015]]
    radius: [0.0016, 0.0005]
    colour: tongue
    lit:
      points: [[+head, 0.124, 0, 0.0469], [0.154, 0, 0.0493], [0.167, 0.0032, 0.0517], [0.181, 0.0097, 0.0576]]
      radius: [0.0017, 0.0014, 0.0005]
      colour: "#781828"
