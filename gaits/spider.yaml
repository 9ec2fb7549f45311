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
  coat: ["#af875f", "#2c221e"]
  legs: ["#d7875f", "#2c221e"]
  knee: ["#ff8700", "#ac5420"]
  eye: ["#ffffff", "#0c0a08"]

body:
  thorax:
    points: [[+thorax, -0.002, 0, 0], [0.005, 0, 0.001]]
    radius: [0.0088, 0.0072]
    width: 1.1
    trunk: true
    texture: solid
    colour: ["#af875f", "#8a5f3c"]
  abdomen: {points: [[+waist, -0.012, 0, 0.003], [-0.019, 0, 0.003]], radius: 0.0125, outline: true, texture: solid, lit: false}
  # Hair grows evenly on a ball, but thinly on the ends of a chain.
  abdomen1..2: {detail: lit, points: [[+waist, -0.011 | -0.019, 0, 0.003]], radius: 0.0102 | 0.0112, texture: shaggy, fringe: 0.0034, colour: "#482e20"}
  eye-L: {role: eye, form: mark, points: [[+head, 0.001, 0.0032, 0.0042]], radius: 0.0012, glyph: o, colour: eye, finish: gloss}
  fang-L:
    detail: fine
    points: [[+head, 0.002, 0.002, -0.001], [0.006, 0.002, -0.003], [0.006, 0.0015, -0.008]]
    radius: [0.0024, 0.0022, 0.0005]
    outline: true
  palp-L: {form: stroke, points: [palp-L, [+palp-L, 0.008, 0.003, 0.004], [0.015, 0.003, -0.005]], radius: 0.0013, colour: legs, lit: false}
  leg1..4-L:
    form: stroke
    points: [hip1..4-L, knee1..4-L, ankle1..4-L, [+L1..4, 0, 0, 0.001]]
    radius: [0.0022, 0.0021, 0.0016, 0.001]
    lit: false
    colour: legs
  # Shorter hair is denser, and a frame holds only so much.
  hair:
    detail: lit
    texture: shaggy
    fringe: 0.004
    outline: true
    colour: legs
    parts:
      femur1..4-L: {points: [hip1..4-L, knee1..4-L], radius: [0.0023, 0.0022], fringe: 0.0044}
      shin1..4-L: {points: [knee1..4-L, ankle1..4-L], radius: [0.0023, 0.0017], colour: "#483428"}
      tarsus1..4-L: {points: [ankle1..4-L, [+L1..4, 0, 0, 0.001]], radius: [0.0016, 0.0012], fringe: 0.003, colour: "#443428"}
      patella1..4-L:
        points: [knee1..4-L, [+knee1..4-L, 0.004 | 0.0017 | -0.0015 | -0.004, 0.0021 | 0.0036 | 0.0036 | 0.0027, -0.0048]]
        radius: [0.0025, 0.0024]
        colour: knee
        tip: "#b87c48"
  face:
    detail: lit
    parts:
      chelicera-L: {points: [[+head, 0.001, 0.0026, 0], [0.0065, 0.0026, -0.0015]], radius: [0.003, 0.0026], outline: true, texture: shaggy, fringe: 0.003}
      eye1..3-L:
        role: eye
        form: mark
        points: [[+head, 0.002 | 0.0004 | -0.0014, 0.001 | 0.0012 | 0.003, 0.0044 | 0.0059 | 0.006]]
        radius: 0.0007
        colour: eye
        finish: gloss
      shield: {form: patch, points: [[+thorax, -0.003, 0, 0.009], [0.003, 0, 0.009]], radius: 0.0062, blur: 0.4}
      palp-hair-L:
        points: [palp-L, [+palp-L, 0.008, 0.003, 0.004], [0.015, 0.003, -0.005]]
        radius: [0.0018, 0.0018, 0.0012]
        texture: shaggy
        fringe: 0.003
        colour: "#483428"
  bands:
    detail: lit
    form: patch
    blur: 0.5
    parts:
      ankle1..4-L: {points: [ankle1..4-L], radius: 0.0026, opacity: 0.8, colour: "#b88050"}

# Parts that it no longer has, for files that change them.
retired:
  hair:
    parts:
      leg-hair1..4-L: {points: [hip1..4-L, knee1..4-L, ankle1..4-L], radius: [0.0026, 0.0026, 0.002], outline: true}
  bands:
    parts:
      knee1..4-L: {points: [knee1..4-L], radius: 0.0055}
