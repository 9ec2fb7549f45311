# A collared lizard, 0.3 m long. Its legs sprawl, and its back bends from side to side, which adds to
# each step.
#
# Its gaits are those of the desert iguana, a lizard of like size (Fieler and Jayne, 1998): from 0.5
# to 3.5 m/s the rate rises from 3.9 to 8.6 Hz, the stride from 0.13 to 0.39 m, and the duty falls
# from 0.63 to 0.34; the pelvis yaws through 36 degrees.
# The wave in its back stands at low speeds and travels at high ones (Ritter, 1992, at second hand).
# The proportions and poses are estimates. `man 5 amble` explains every key.
format: 2
about: a lizard, on sprawled legs
habitat: desert
view: top
mass: 0.06
herd: {resting: bask}
hip-height: 0.06   # the length of a hind leg, which is the better measure of one that sprawls

joints:
  body: {at: [0, 0, 0.026]}
  chest: {parent: body, at: [0.016, 0, 0.027], steer: 10}
  withers: {parent: chest, at: [0.034, 0, 0.028], steer: 8}
  neck: {parent: withers, at: [0.05, 0, 0.03], level: true, steer: 12}
  head: {parent: neck, at: [0.066, 0, 0.036], level: true, steer: 12}
  muzzle: {parent: head, by: [0.034, 0, -0.002]}
  loin: {parent: body, at: [-0.016, 0, 0.026], steer: -8}
  hips: {parent: loin, at: [-0.034, 0, 0.025], steer: -8}
  tail1..6: {after: hips, by: [-0.022, 0, -0.0027], steer: -7}
  tail: {parent: tail6, by: [-0.022, 0, -0.002]}

  # Elbows point back and knees forward, and both stick out to the side.
  shoulder-L: {parent: withers, at: [0.037, 0.009, 0.022]}
  elbow-L: {parent: shoulder-L, at: [0.016, 0.035, 0.021]}
  wrist-L: {parent: elbow-L, at: [0.038, 0.04, 0.004]}
  LF: {parent: wrist-L, at: [0.045, 0.043, 0]}
  hip-L: {parent: hips, at: [-0.037, 0.008, 0.022]}
  knee-L: {parent: hip-L, at: [-0.014, 0.042, 0.024]}
  ankle-L: {parent: knee-L, at: [-0.044, 0.044, 0.005]}
  LH: {parent: ankle-L, at: [-0.038, 0.054, 0]}

limbs: {LF: shoulder-L, LH: hip-L}

gaits:
  # The shoulders and hips are the wave's nodes, so each girdle turns its reaching leg forward.
  trot:
    feet: {LH: 0, LF: 0.5, RH: 0.5, RF: 0}
    duty: 0.63
    stride: 0.128
    speed: 0.5
    speeds: [0.08, 1.3]
    from-froude: 0
    lift: 0.009
    trail: 0.001
    reach: 0.001
    fold: 8
    bob: 0.001
    wave: {along: [head, tail], wavelength: 0.62, node: 0.1, travel: 0, peak: 0.05, amplitude: [0.03, 0.033, 0.033, 0.05]}
    pose: {fore.forward: 0.004, fore.left: -0.002, hind.left: 0.004}
  run:
    like: trot
    duty: {fore: 0.34, hind: 0.43}
    stride: 0.306
    speed: 2.3
    speeds: [1.1, 3.5]
    from-froude: 2.5
    lift: 0.016
    bob: ~
    wave: {travel: 0.6}
    pose: {body: 3, tail1: -12, fore.forward: -0.002, fore.left: -0.012, hind.left: -0.005}

postures:
  stand:
    period: 6
    pose:
      body.girth: {mean: 1, swing: 0.03, cycles: 4}
      head.yaw: {keys: {0.3: 0, 0.33: -35, 0.6: -35, 0.63: 0}}
      tail2..6.yaw: 9
  # Flat on the warm ground, with its head up.
  bask:
    like: stand
    seconds: 1
    pose:
      body: 8
      body.sink: 1
      body.width: 1.25
      chest: 10
      neck: 50
      head: 18
      tail1: -13
      tail2..6.yaw: -4 - 5 n

# Each colour as glyphs are drawn in it, and as it is under light.
colours:
  coat: ["#87af5f", "#1c5c50"]
  band: ["#5f875f", "#0c2820"]
  gold: "#a89028"
  olive: "#347048"
  cream: "#b8c49c"
  eye: ["#ffffff", "#a07828"]

body:
  skin:
    finish: satin
    underside: "#a8b890"
    scales: 0.0023
    pattern-colour: band
    pattern-size: 0.004
    parts:
      trunk:
        points: [hips, loin, chest, withers]
        radius: [0.01, 0.0135, 0.0135, 0.011]
        width: 1.25
        trunk: true
        texture: spotted
        pattern: spots
        pattern-size: 0.0021
        pattern-colour: "#9cb890"
        lit:
          points: [[+hips, 0, 0, -0.003], [+loin, 0, -0.0015, -0.006], [+body, 0, -0.0025, -0.006], [+chest, 0, -0.0018, -0.006], [+withers, 0.003, 0, -0.003]]
          radius: [0.0094, 0.0126, 0.014, 0.013, 0.0102]
          width: 1.1
          smooth: true
          pattern-size: 0.0027
          pattern-colour: "#88c0a0"
      neck:
        points: [withers, head]
        radius: [0.0105, 0.0085]
        lit:
          points: [[+withers, 0.003, 0, -0.003], [+neck, 0, 0, -0.001], [+head, -0.002, 0, -0.002]]
          radius: [0.0102, 0.0092, 0.0092]
          width: 1.1
          smooth: true
          pattern: spots
          pattern-size: 0.0022
          pattern-colour: "#88c0a0"
          tip: olive
      head:
        points: [[+head, 0.006, 0, 0], [0.018, 0, 0], [+muzzle, -0.003, 0, 0]]
        radius: [0.0115, 0.009, 0.004]
        width: 1.15
        texture: pale
        lit:
          colour: olive
          smooth: true
          points: [[+head, -0.001, 0, -0.001], [0.007, 0, 0], [0.017, 0, -0.0005], [0.0265, 0, -0.002]]
          radius: [0.009, 0.0094, 0.0078, 0.0046]
          width: 1.1
          scales: 0.003
          pattern: spots
          pattern-size: 0.0022
          pattern-colour: "#0c2c20"
      skull:
        detail: lit
        colour: olive
        parts:
          jowl-L:
            points: [[+head, -0.004, 0.003, -0.002], [0.004, 0.0056, -0.0015], [0.014, 0.004, -0.003]]
            radius: [0.0062, 0.0068, 0.0048]
            smooth: true
            pattern: spots
            pattern-size: 0.0022
            pattern-colour: "#0c2c20"
          orbit-L: {points: [[+head, 0.0115, 0.0062, 0.0046], [0.0145, 0.0056, 0.0042]], radius: 0.0046, firmness: 0.7, scales: 0.0012,
            colour: olive}
      tail:
        role: tail
        points: [hips, tail1..6, tail]
        radius: [0.0105, 0.001]
        texture: striped
        pattern: stripes
        pattern-size: 0.012
        lit:
          smooth: true
          points:
            - [+hips, 0, 0, -0.003]
            - [+tail1, 0, 0, -0.003]
            - [+tail2, 0, 0.003, -0.002]
            - [+tail3, 0, 0.007, -0.001]
            - [+tail4, 0, 0.008, 0]
            - [+tail5, 0, 0.002, 0]
            - [+tail6, 0.004, -0.011, 0]
            - [+tail, 0.017, -0.029, 0]
          radius: [0.0094, 0.008, 0.0062, 0.0048, 0.0037, 0.0027, 0.0018, 0.0006]
          pattern-size: 0.0085
          colour: "#2c745c"
          pattern-colour: "#16483c"
      foreleg-L: {points: [shoulder-L, elbow-L, wrist-L, LF], radius: [0.0064, 0.0044, 0.0005, 0], lit: false}
      hindleg-L: {points: [hip-L, knee-L, ankle-L, LH], radius: [0.0086, 0.0052, 0.0005, 0], lit: false}
      limbs:
        detail: lit
        smooth: true
        pattern: spots
        pattern-size: 0.0024
        pattern-colour: "#4c9074"
        # The elbows lie ahead of the rig's and the knees behind, so that they clear each other.
        parts:
          arm-L:
            points: [[+withers, 0.002, 0.004, -0.003], [+shoulder-L, -0.002, 0.01, 0.001], [-0.005, 0.021, -0.003]]
            radius: [0.0062, 0.0044, 0.0031]
            firmness: 0.1
          forearm-L:
            points: [[+shoulder-L, -0.005, 0.021, -0.003], [+elbow-L, 0.017, -0.002, -0.008], [+LF, -0.005, -0.006, 0.003], [-0.0035, -0.0055, 0.002]]
            radius: [0.0031, 0.0034, 0.0022, 0.002]
            firmness: 0.85
            smooth: false
          thigh-L:
            points: [[+hips, -0.003, 0.003, -0.003], [+hip-L, -0.002, 0.012, 0], [0.003, 0.021, 0.001], [0.0075, 0.0295, 0]]
            radius: [0.0072, 0.0066, 0.0037]
            firmness: 0.15
          calf-L:
            points: [[+hip-L, 0.0075, 0.0295, 0], [+knee-L, -0.0225, -0.0045, -0.009], [+LH, -0.01, -0.013, 0.0035], [-0.0088, -0.01, 0.0025]]
            radius: [0.0037, 0.0042, 0.0025, 0.0022]
            firmness: 0.85
            smooth: false
      stout-forearm-L: {detail: glyphs, points: [elbow-L, wrist-L, LF], radius: [0.005, 0.0038, 0.0036]}
      stout-shank-L: {detail: glyphs, points: [knee-L, ankle-L, LH], radius: [0.0056, 0.004, 0.0036]}
  eye-L:
    role: eye
    form: mark
    points: [[+head, 0.016, 0.0082, 0.0055]]
    radius: 0.0024
    glyph: o
    colour: eye
    finish: gloss
    pupil: round
    lids: 0.3
    lit: {points: [[+head, 0.0138, 0.0092, 0.0073]], radius: 0.0025, lids: 0.3}
  markings:
    detail: lit
    form: patch
    across: [0, 0, 1]
    reach: 0.014
    parts:
      ruff: {points: [[+withers, -0.002, 0, 0], [+neck, 0.001, 0, 0], [+head, 0.006, 0, 0], [0.026, 0, 0]],
        radius: [0.003, 0.009, 0.0135, 0.011], blur: 1, opacity: 0.42, colour: "#c09c18"}
      # Each collar is broken at the nape.
      collar1..2-L:
        points: [[+neck, 0.002 | 0.0068, 0.0112, 0], [-0.0025 | 0.0038, 0.0062, 0], [-0.0055 | 0.0015, 0.0032 | 0.004, 0]]
        radius: [0.002 | 0.0013, 0.0017 | 0.0011, 0.0007 | 0.0005]
        smooth: true
        blur: 0.3
        colour: "#101410"
      spine: {points: [neck, withers, chest, loin, hips, tail1, tail2], radius: [0.003, 0.008, 0.011, 0.011, 0.007, 0.005, 0.003],
        smooth: true, blur: 0.8, relief: 0.3, opacity: 0.35, colour: "#6c9440"}
      flank-L: {points: [[+withers, -0.006, 0.013, 0], [+chest, 0, 0.017, 0], [+body, 0, 0.0185, 0], [+loin, 0, 0.0165, 0], [+hips, 0.005, 0.012, 0]],
        radius: 0.008, blur: 1, opacity: 0.35, colour: band}
      bar1..4:
        points: [[+body, 0.012 n - 0.028, -0.013, 0], [0.012 n - 0.031, -0.007, 0], [0.012 n - 0.033, 0, 0], [0.012 n - 0.031, 0.007, 0],
          [0.012 n - 0.028, 0.013, 0]]
        radius: [0.0008, 0.0027, 0.0008]
        smooth: true
        blur: 0.7
        opacity: 0.7
        colour: gold
      brow-L: {points: [[+head, 0.009, 0.0035, 0.006], [0.014, 0.0016, 0.006], [0.02, 0.003, 0.006]], radius: 0.0013, reach: 0.004,
        smooth: true, relief: -0.5}
      nostril-L: {points: [[+head, 0.028, 0.0028, 0.001]], radius: 0.0006, reach: 0.001, colour: band}
      ear-L: {points: [[+head, -0.001, 0.0142, 0.001]], radius: 0.0018, reach: 0.001, blur: 0.4, colour: band}
      mouth: {points: [[+head, 0.035, 0, -0.003], [0.008, 0, -0.003]], across: [0, 1, 0], radius: 0.0005, colour: band}
  foot-L: {role: paw, detail: coarse, form: mark, points: [LF, LH], glyph: "*"}
  toes:
    role: paw
    detail: fine
    form: stroke
    radius: [0.0014, 0.0006]
    lit: false
    parts:
      finger1..3-L: {points: [[+LF, 0, 0, 0.0015], [0.012 cos(50 n - 75), 0.012 sin(50 n - 75), 0.001]]}
      toe1..3-L: {points: [[+LH, 0, 0, 0.0015], [0.016 cos(48 n - 40), 0.016 sin(48 n - 40), 0.001]]}
  digits:
    detail: lit
    finish: satin
    smooth: true
    colour: coat
    scales: 0.0012
    pattern: stripes
    pattern-size: 0.0026
    pattern-colour: "#688c60"
    tip: "#34482c"
    parts:
      palm-L: {points: [[+LF, -0.005, -0.006, 0.0025], [-0.001, -0.0045, 0.0018]], radius: [0.0022, 0.003], across: [0, 0, 1], width: 0.6,
        tip: coat}
      sole-L: {points: [[+LH, -0.01, -0.013, 0.003], [-0.0065, -0.004, 0.0018]], radius: [0.0028, 0.0035], across: [0, 0, 1], width: 0.6,
        tip: coat}
      finger1..5-L:
        points:
          - [+LF, -0.001 | 0.0005 | 0.001 | 0 | -0.002, -0.0065 | -0.0055 | -0.0042 | -0.0028 | -0.0025, 0.0018]
          - [0.0019 | 0.0053 | 0.0065 | 0.0044 | -0.0013, -0.0078 | -0.0052 | -0.0015 | 0.002 | 0.0016, 0.0024]
          - [0.0038 | 0.0093 | 0.0116 | 0.0092 | 0.0004, -0.0097 | -0.0062 | -0.0008 | 0.0048 | 0.0048, 0.0019]
          - [0.0046 | 0.0115 | 0.0148 | 0.0125 | 0.002, -0.0111 | -0.0075 | -0.0014 | 0.0055 | 0.0063, 0.001]
        radius: [0.001, 0.0009, 0.0004]
      # The fourth is much the longest, and the fifth stands apart, near the heel.
      toe1..5-L:
        points:
          - [+LH, -0.0055 | -0.005 | -0.0058 | -0.0078 | -0.0098, -0.0065 | -0.0042 | -0.0026 | -0.0025 | -0.008, 0.0018]
          - [-0.0024 | -0.0012 | -0.0027 | -0.0071 | -0.013, -0.0052 | -0.0006 | 0.0038 | 0.0071 | -0.0039, 0.0024]
          - [0.0005 | 0.0027 | 0.0013 | -0.0043 | -0.0149, -0.0048 | 0.0016 | 0.0084 | 0.0149 | 0.0002, 0.0019]
          - [0.0022 | 0.0054 | 0.0044 | -0.0013 | -0.0153, -0.005 | 0.0023 | 0.0105 | 0.019 | 0.003, 0.001]
        radius: [0.0013, 0.00105, 0.0004]

# Parts that it no longer has, for files that change them.
retired:
  skin:
    parts:
      forearm-L: {detail: fine, points: [elbow-L, wrist-L, [+LF, 0, 0, 0.002]], radius: [0.004, 0.0027, 0.0022]}
      shank-L: {detail: fine, points: [knee-L, ankle-L, [+LH, 0, 0, 0.002]], radius: [0.005, 0.003, 0.0022]}
  markings:
    parts:
      collar1..2:
        points: [[+neck, 0 | 0.0065, -0.011, 0], [-0.002 | 0.0048, -0.006, 0], [-0.0025 | 0.004, 0, 0], [-0.002 | 0.0048, 0.006, 0], [0 | 0.0065, 0.011, 0]]
        radius: [0.0025 | 0.002, 0.0015 | 0.0009, 0.0025 | 0.002]
        smooth: true
        colour: "#141410"
