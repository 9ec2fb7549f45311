# A tarantula, with a body 5 cm long. Its eight legs step as two sets of four, by turns.
#
# The alternating tetrapod is from Spagna and others (2011), at second hand. That a tarantula of
# 18 g has a slow gait under 0.11 m/s and a fast one above it is from Biancardi and others (2011).
# The rates and duties are recalled, and were not checked; the proportions and poses are estimates.
# `man 5 amble` explains every key.
format: 2
about: a tarantula, on eight legs
habitat: desert
view: iso
mass: 0.018
hip-height: 0.02

# Legs are numbered from the front, and fan out from under the thorax. Each rises to a high knee.
joints:
  thorax: {at: [0, 0, 0.02]}
  head: {parent: thorax, at: [0.009, 0, 0.022]}
  waist: {parent: thorax, at: [-0.011, 0, 0.021], steer: -14, spring: 0.4, friction: 0.5}
  tail: {parent: waist, at: [-0.044, 0, 0.022]}
  palp-L: {parent: head, at: [0.014, 0.004, 0.018]}
  hip1..4-L: {parent: thorax, by: [0.007 | 0.003 | -0.002 | -0.006, 0.006 | 0.008 | 0.008 | 0.006, -0.002]}
  knee1..4-L: {parent: hip1..4-L, by: [0.02 | 0.008 | -0.007 | -0.019, 0.012 | 0.021 | 0.021 | 0.015, 0.021]}
  ankle1..4-L: {parent: knee1..4-L, by: [0.021 | 0.009 | -0.008 | -0.021, 0.011 | 0.019 | 0.019 | 0.014, -0.025]}
  L1..4: {parent: ankle1..4-L, by: [0.005 | 0.002 | -0.002 | -0.005, 0.002 | 0.004 | 0.004 | 0.003, -0.014]}

limbs: {L1..4: hip1..4-L}

gaits:
  # L1, R2, L3 and R4 against the other four.
  walk:
    feet: {L1..4: 0 | 0.5 | 0 | 0.5, R1..4: 0.5 | 0 | 0.5 | 0}
    duty: 0.7
    stride: 0.036
    speed: 0.05
    speeds: [0.01, 0.12]
    from-froude: 0
    lift: 0.009
    fold: 10
    bob: 0.0004
    pose:
      palp: {swing: 14, lag: 0.5}
  run:
    like: walk
    duty: 0.55
    stride: 0.054
    speed: 0.2
    speeds: [0.1, 0.35]
    from-froude: 0.062
    pose: {thorax.up: -0.002}

postures:
  stand:
    period: 5
    pose:
      palp: {swing: 12, cycles: 2, lag: 0.3}
  # The threat: it rears, and holds its first legs high.
  rear:
    like: stand
    seconds: 0.5
    pose:
      thorax: 32
      thorax.up: 0.003
      waist: -30
      palp: 45
      L1.up: {mean: 0.064, swing: 0.002, cycles: 3}
      R1.up: {mean: 0.064, swing: 0.002, cycles: 3, peak: 0.4}
      fore.forward: -0.018
      fore.pitch: 100

# Each colour as glyphs are drawn in it, and as it is under light.
colours:
  coat: ["#af875f", "#241c1a"]
  legs: ["#d7875f", "#141010"]
  knee: ["#ff8700", "#b04c18"]
  bristle: "#2c2018"
  tan: "#a07c58"
  eye: ["#ffffff", "#0c0a08"]

body:
  thorax:
    points: [[+thorax, -0.002, 0, 0], [0.005, 0, 0.001]]
    radius: [0.0088, 0.0072]
    width: 1.1
    trunk: true
    texture: solid
    colour: ["#af875f", "#8a5f3c"]
    lit: {points: [[+thorax, 0.006, 0, 0.0048], [-0.002, 0, 0.004]], radius: [0.0082, 0.0102], across: [0, 0, 1], width: 0.68,
      role: tail, outline: true, texture: shaggy, fringe: 0.0046, colour: "#2c1e16"}
  abdomen: {points: [[+waist, -0.012, 0, 0.003], [-0.019, 0, 0.003]], radius: 0.0125, outline: true, texture: solid, lit: false}
  abdomen1: {detail: lit, points: [[+waist, -0.0112, 0, 0.004]], radius: 0.0102, outline: true, texture: shaggy, fringe: 0.0044,
    colour: "#241814", pattern: patches,
    pattern-size: 0.0005, pattern-colour: legs}
  abdomen2:
    detail: lit
    role: tail
    outline: true
    points: [[+waist, -0.0115, 0, 0.004], [-0.019, 0, 0.0037], [-0.0245, 0, 0.0027], [-0.028, 0, 0.0015]]
    radius: [0.0104, 0.0108, 0.009, 0.006]
    texture: shaggy
    fringe: 0.0048
    colour: "#281a14"
    tip: "#482818"
  spinneret-L: {detail: lit, points: [[+waist, -0.031, 0.002, -0.002], [-0.0345, 0.0024, -0.002], [-0.037, 0.0028, -0.0005]],
    radius: [0.0014, 0.0008]}
  eye-L:
    role: eye
    form: mark
    points: [[+head, 0.001, 0.0032, 0.0042]]
    radius: 0.0012
    glyph: o
    colour: eye
    finish: gloss
    lit: {points: [[+head, 0.005, 0.0011, 0.0088]], radius: 0.001}
  fang-L:
    detail: fine
    points: [[+head, 0.002, 0.002, -0.001], [0.006, 0.002, -0.003], [0.006, 0.0015, -0.008]]
    radius: [0.0024, 0.0022, 0.0005]
    outline: true
    lit:
      points: [[+head, 0.0158, 0.0038, -0.001], [0.0155, 0.0032, -0.005], [0.012, 0.002, -0.008]]
      radius: [0.0014, 0.001, 0.0002]
      smooth: true
      finish: gloss
  palp-L: {form: stroke, points: [palp-L, [+palp-L, 0.008, 0.003, 0.004], [0.015, 0.003, -0.005]], radius: 0.0013, colour: legs, lit: false}
  leg1..4-L:
    form: stroke
    points: [hip1..4-L, knee1..4-L, ankle1..4-L, [+L1..4, 0, 0, 0.001]]
    radius: [0.0022, 0.0021, 0.0016, 0.001]
    lit: false
    colour: legs
  # The knees are lower than the rig's, so that the legs arch and the carapace shows between them,
  # and the middle pairs bow apart. The hair lies along them, as it does along a tail.
  hair:
    detail: lit
    role: tail
    texture: shaggy
    fringe: 0.004
    outline: true
    colour: bristle
    parts:
      femur1..4-L:
        points:
          - [+hip1..4-L, 0.003 | 0.0018 | -0.0016 | -0.003, 0.0016 | 0.003 | 0.003 | 0.002, 0.002]
          - [+hip1..4-L, 0.0166 | 0.0082 | -0.0075 | -0.0162, 0.009 | 0.0152 | 0.0152 | 0.0115, 0.0105]
        radius: [0.0026, 0.0022]
        fringe: 0.0052
        colour: "#201814"
      patella1..4-L:
        points:
          - [+hip1..4-L, 0.0175 | 0.0088 | -0.0081 | -0.0171, 0.0095 | 0.016 | 0.016 | 0.0122, 0.0112]
          - [+knee1..4-L, 0.0028 | 0.004 | -0.0038 | -0.0033, 0.0004 | 0.0002 | 0.0002 | 0.0008, -0.009]
        radius: [0.0027, 0.0026]
        fringe: 0.0036
        colour: "#903c10"
        tip: "#b06c30"
      shin1..4-L:
        points:
          - [+knee1..4-L, 0.0052 | 0.0056 | -0.0053 | -0.0057, 0.0017 | 0.0028 | 0.0028 | 0.0025, -0.0102]
          - [+knee1..4-L, 0.0117 | 0.0104 | -0.0098 | -0.012, 0.0053 | 0.009 | 0.009 | 0.0071, -0.0148]
        radius: [0.0024, 0.0021]
        fringe: 0.0044
      metatarsus1..4-L:
        points:
          - [+knee1..4-L, 0.0154 | 0.0115 | -0.0109 | -0.0156, 0.0073 | 0.0127 | 0.0127 | 0.0096, -0.019]
          - [+L1..4, -0.0046 | 0.0024 | -0.0026 | 0.0045, -0.0025 | -0.0044 | -0.0044 | -0.0032, 0.0075]
        radius: [0.0019, 0.0014]
        fringe: 0.004
      tarsus1..4-L:
        points:
          - [+L1..4, -0.0037 | 0.0022 | -0.0023 | 0.0036, -0.002 | -0.0035 | -0.0035 | -0.0026, 0.006]
          - [+L1..4, 0 | 0.001 | -0.001 | 0, 0, 0.002]
        radius: [0.0014, 0.0011]
        fringe: 0.0036
        colour: "#2c2018"
      cuff1..4-L:
        points:
          - [+knee1..4-L, 0.0122 | 0.0106 | -0.01 | -0.0125, 0.0055 | 0.0094 | 0.0094 | 0.0074, -0.0152]
          - [+knee1..4-L, 0.0138 | 0.0111 | -0.0105 | -0.0141, 0.0064 | 0.011 | 0.011 | 0.0085, -0.0166]
        radius: 0.0023
        fringe: 0.003
        colour: "#984418"
        tip: "#9c6838"
  face:
    detail: lit
    parts:
      sternum: {points: [[+thorax, -0.003, 0, 0], [0.006, 0, 0]], radius: 0.009, across: [0, 0, 1], width: 0.55, firmness: 1}
      rim-L:
        points: [[+thorax, 0.012, 0.005, 0.0066], [0.006, 0.0078, 0.0066], [-0.001, 0.0095, 0.0062], [-0.0075, 0.0078, 0.0062], [-0.011, 0.003, 0.0064]]
        radius: 0.0008
        smooth: true
        role: tail
        texture: shaggy
        fringe: 0.0032
        colour: "#7c5030"
      eye-mound: {points: [[+head, 0.0035, 0, 0.0072]], radius: 0.0022, width: 1.4, colour: "#443020", outline: true}
      chelicera-L:
        points: [[+head, 0.005, 0.003, 0.0035], [0.0105, 0.0034, 0.0045], [0.0145, 0.0035, 0.0025], [0.0158, 0.0035, -0.001]]
        radius: [0.0032, 0.0031, 0.002]
        smooth: true
        outline: true
        role: tail
        texture: shaggy
        fringe: 0.0032
        colour: "#38281e"
        tip: "#684024"
      eye1..3-L:
        role: eye
        form: mark
        points: [[+head, 0.0048 | 0.0034 | 0.0027, 0.0023 | 0.0024 | 0.0012, 0.008 | 0.0086 | 0.0092]]
        radius: 0.0006
        colour: eye
        finish: gloss
      palp-hair-L:
        role: tail
        points: [[+palp-L, -0.001, 0.003, 0.002], [0.007, 0.005, 0.004], [0.014, 0.0065, 0.004], [0.022, 0.007, -0.003], [0.027, 0.0065, -0.011]]
        radius: [0.0018, 0.0016, 0.0011]
        outline: true
        texture: shaggy
        fringe: 0.0036
        colour: "#201814"
        tip: bristle
      palp-knee-L:
        role: tail
        points: [[+palp-L, 0.012, 0.0061, 0.004], [0.015, 0.0066, 0.0033]]
        radius: 0.0021
        outline: true
        texture: shaggy
        fringe: 0.003
        colour: knee
        tip: tan
  bands:
    detail: lit
    form: patch
    blur: 0.5
    parts:
      ankle1..4-L:
        form: mass
        role: tail
        points:
          - [+L1..4, -0.0049 | 0.0025 | -0.0027 | 0.0048, -0.0027 | -0.0047 | -0.0047 | -0.0034, 0.008]
          - [+L1..4, -0.0044 | 0.0023 | -0.0025 | 0.0043, -0.0024 | -0.0042 | -0.0042 | -0.003, 0.007]
        radius: 0.0016
        outline: true
        texture: shaggy
        fringe: 0.0026
        colour: "#744020"

# Parts that it no longer has, for files that change them.
retired:
  guard-hair: {detail: lit, points: [[+waist, -0.017, 0, 0.0036]], radius: 0.0112, texture: shaggy, fringe: 0.003, colour: "#50301c"}
  hair:
    parts:
      leg-hair1..4-L: {points: [hip1..4-L, knee1..4-L, ankle1..4-L], radius: [0.0026, 0.0026, 0.002], outline: true}
  bands:
    parts:
      knee1..4-L: {points: [knee1..4-L], radius: 0.0055}
  face:
    parts:
      caput: {points: [[+thorax, 0.004, 0, 0.0072], [+head, 0.003, 0, 0.005]], radius: [0.0036, 0.0048], width: 1.2, colour: "#44342a"}
      shield: {form: patch, points: [[+thorax, -0.001, 0, 0.01], [0.005, 0, 0.01]], radius: [0.0098, 0.008], blur: 0.4, opacity: 0.88,
        colour: legs}
      fovea: {form: patch, points: [[+thorax, -0.0015, 0, 0.0105]], radius: 0.0016, relief: -0.6}
      striae-L:
        form: patch
        points: [[+thorax, 0.008, 0.0055, 0.01], [-0.001, 0, 0.01], [0.002, 0.008, 0.009], [-0.001, 0, 0.01], [-0.004, 0.008, 0.009], [-0.001, 0, 0.01], [-0.009, 0.0045, 0.009]]
        radius: 0.0008
        across: [0, 0, 1]
        reach: 0.002
        blur: 0.8
        relief: -0.25
        opacity: 0.12
        colour: "#6c5038"
