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
  bristle: "#30241c"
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
    lit: {points: [[+thorax, -0.001, 0, 0.0055], [0.005, 0, 0.006]], radius: [0.0115, 0.0105], across: [0, 0, 1], width: 0.42, trunk: false, firmness: 0.5,
      colour: "#6c543c", pattern: patches, pattern-size: 0.0006, pattern-colour: "#382a20"}
  abdomen: {points: [[+waist, -0.012, 0, 0.003], [-0.019, 0, 0.003]], radius: 0.0125, outline: true, texture: solid, lit: false}
  # Hair grows evenly on a ball, but thinly on the ends of a chain.
  abdomen1..2:
    detail: lit
    points: [[+waist, -0.0125 | -0.02, 0, 0.004 | 0.003]]
    radius: 0.0104 | 0.0112
    texture: shaggy
    fringe: 0.0046 | 0.004
    colour: "#382216"
    pattern: patches
    pattern-size: 0.0006
    pattern-colour: legs
  guard-hair: {detail: lit, points: [[+waist, -0.017, 0, 0.0036]], radius: 0.0106, texture: shaggy, fringe: 0.005, outline: true, colour: "#583820"}
  spinneret-L: {detail: lit, points: [[+waist, -0.029, 0.002, -0.002], [-0.0325, 0.0026, -0.002], [-0.0345, 0.003, 0]], radius: [0.0014, 0.0008]}
  eye-L:
    role: eye
    form: mark
    points: [[+head, 0.001, 0.0032, 0.0042]]
    radius: 0.0012
    glyph: o
    colour: eye
    finish: gloss
    lit: {points: [[+head, 0.0056, 0.0011, 0.01]], radius: 0.001}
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
  # The knees are lower than the rig's, so that the legs arch and the carapace shows between them.
  hair:
    detail: lit
    texture: shaggy
    fringe: 0.004
    outline: true
    colour: bristle
    pattern: patches
    pattern-size: 0.0006
    pattern-colour: legs
    parts:
      femur1..4-L:
        points:
          - hip1..4-L
          - [+hip1..4-L, 0.0083 | 0.0034 | -0.0031 | -0.0081, 0.0045 | 0.0079 | 0.0079 | 0.0058, 0.0055]
          - [+hip1..4-L, 0.0166 | 0.0068 | -0.0061 | -0.0162, 0.009 | 0.0158 | 0.0158 | 0.0115, 0.01]
        radius: [0.0032, 0.0025]
        texture: plain
        fringe: 0
        pattern-size: 0.0008
        colour: "#382c24"
      patella1..4-L:
        points:
          - [+hip1..4-L, 0.0175 | 0.0072 | -0.0065 | -0.0171, 0.0095 | 0.0167 | 0.0167 | 0.0122, 0.0107]
          - [+knee1..4-L, 0.0028 | 0.0014 | -0.0014 | -0.0033, 0.0004 | 0.0008 | 0.0008 | 0.0008, -0.0095]
        radius: [0.0022, 0.0025]
        fringe: 0.0034
        colour: "#943c14"
        tip: "#a86c38"
        pattern: none
      shin1..4-L:
        points:
          - [+knee1..4-L, 0.0048 | 0.0023 | -0.0022 | -0.0053, 0.0015 | 0.0028 | 0.0028 | 0.0023, -0.0102]
          - [+knee1..4-L, 0.0117 | 0.0051 | -0.0047 | -0.012, 0.0053 | 0.0094 | 0.0094 | 0.0071, -0.0152]
        radius: [0.0026, 0.0022]
        fringe: 0.0036
      metatarsus1..4-L:
        points:
          - [+knee1..4-L, 0.0154 | 0.0066 | -0.0061 | -0.0156, 0.0073 | 0.0129 | 0.0129 | 0.0096, -0.019]
          - [+L1..4, -0.0046 | -0.0019 | 0.0017 | 0.0045, -0.0025 | -0.0044 | -0.0044 | -0.0032, 0.0075]
        radius: [0.0019, 0.0014]
        fringe: 0.0038
      tarsus1..4-L:
        points:
          - [+L1..4, -0.0037 | -0.0015 | 0.0014 | 0.0036, -0.002 | -0.0035 | -0.0035 | -0.0026, 0.006]
          - [+L1..4, -0.0005 | -0.0002 | 0.0002 | 0.0005, -0.0003 | -0.0004 | -0.0004 | -0.0003, 0.003]
          - [+L1..4, 0.0018 | 0.0008 | -0.0007 | -0.0018, 0.001 | 0.0018 | 0.0018 | 0.0013, 0.0016]
        radius: [0.0015, 0.0012]
        fringe: 0.003
      cuff1..4-L:
        points:
          - [+knee1..4-L, 0.0122 | 0.0053 | -0.0049 | -0.0125, 0.0055 | 0.0098 | 0.0098 | 0.0074, -0.0156]
          - [+knee1..4-L, 0.0138 | 0.006 | -0.0055 | -0.0141, 0.0064 | 0.0113 | 0.0113 | 0.0085, -0.0168]
        radius: 0.0023
        fringe: 0.003
        colour: "#a0602c"
        tip: tan
        pattern: none
  face:
    detail: lit
    parts:
      sternum: {points: [[+thorax, -0.003, 0, 0], [0.006, 0, 0]], radius: 0.009, across: [0, 0, 1], width: 0.55, firmness: 1}
      rim-L:
        points: [[+thorax, 0.013, 0.0065, 0.0068], [0.007, 0.0098, 0.0066], [0, 0.0108, 0.0064], [-0.007, 0.009, 0.0064], [-0.0115, 0.003, 0.0066]]
        radius: 0.001
        smooth: true
        texture: shaggy
        fringe: 0.0026
        colour: "#946840"
      caput: {points: [[+thorax, 0.004, 0, 0.0072], [+head, 0.003, 0, 0.005]], radius: [0.0036, 0.0048], width: 1.2, colour: "#44342a"}
      eye-mound: {points: [[+head, 0.0045, 0, 0.0084]], radius: 0.0019, width: 1.5, colour: "#80644a"}
      chelicera-L:
        points: [[+head, 0.007, 0.003, 0.0045], [0.0115, 0.0036, 0.0052], [0.0145, 0.0038, 0.003], [0.0155, 0.0038, -0.0005]]
        radius: [0.0035, 0.0024]
        smooth: true
        outline: true
        pattern: spots
        pattern-size: 0.0005
        colour: "#745c48"
        tip: "#4c2c1c"
      eye1..3-L:
        role: eye
        form: mark
        points: [[+head, 0.0056 | 0.0042 | 0.0035, 0.0021 | 0.0022 | 0.0012, 0.0092 | 0.0098 | 0.0102]]
        radius: 0.0006
        colour: eye
        finish: gloss
      shield: {form: patch, points: [[+thorax, -0.001, 0, 0.01], [0.005, 0, 0.01]], radius: [0.0098, 0.008], blur: 0.6, opacity: 0.9, colour: legs}
      fovea: {form: patch, points: [[+thorax, -0.0015, 0, 0.0105]], radius: 0.002, relief: -0.8}
      palp-hair-L:
        points: [[+palp-L, -0.001, 0.003, 0.002], [0.006, 0.006, 0.006], [0.011, 0.007, 0.005], [0.018, 0.007, -0.002], [0.022, 0.006, -0.009]]
        radius: [0.002, 0.0019, 0.0015]
        outline: true
        texture: shaggy
        fringe: 0.0035
        colour: "#30241e"
      palp-knee-L:
        points: [[+palp-L, 0.008, 0.0064, 0.0058], [0.011, 0.007, 0.005]]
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
        points: [[+L1..4, -0.0044 | -0.0018 | 0.0016 | 0.0043, -0.0024 | -0.0042 | -0.0042 | -0.003, 0.007]]
        radius: 0.0026
        opacity: 0.8
        colour: "#b88050"

# Parts that it no longer has, for files that change them.
retired:
  hair:
    parts:
      leg-hair1..4-L: {points: [hip1..4-L, knee1..4-L, ankle1..4-L], radius: [0.0026, 0.0026, 0.002], outline: true}
  bands:
    parts:
      knee1..4-L: {points: [knee1..4-L], radius: 0.0055}
