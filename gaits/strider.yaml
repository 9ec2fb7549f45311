# A pair of legs, each two segments of half a metre, driven by sine waves. Nothing here says how
# fast or how high it goes: that comes from its feet pushing on the floor. The waves and the
# walk's settings are those of Keith Peters's "Making Things Move"; the others were found by trial.
# Lengths are metres: x forward, y to its left, z up.
format: 2
about: a pair of legs, driven by sine waves
view: side
stage: floor
sizes: {weave: 0.001}   # scales as fine as a weave make matte cloth

joints:
  pelvis: {at: [0, 0, 1]}
  hip-L: {parent: pelvis, at: [0, 0.11, 1]}
  knee-L: {parent: hip-L, at: [0, 0.11, 0.5]}
  L: {parent: knee-L, at: [0, 0.11, 0]}
  toe-L: {parent: L, at: [0.24, 0.11, 0]}

feet: [L, R]

gaits:
  walk:
    kind: oscillator
  run:
    like: walk
    set: {speed: 0.16, thigh-range: 50, calf-range: 55, gravity: 0.4}
  moon:
    like: walk
    # A sixth of the gravity, and legs slow enough to land left and right by turns.
    set: {speed: 0.055, gravity: 0.033}
  # The model's own settings, above, make a run. With these one foot is always down.
  stroll:
    like: walk
    set: {speed: 0.085, thigh-range: 25, thigh-base: 80, calf-range: 21, calf-offset: -2.1, gravity: 1}
  float:
    like: walk
    set: {gravity: 0}

# Each colour as glyphs are drawn in it, and as it is under light.
colours:
  cloth: ["#5088e0", "#2c4c7c"]
  belt: ["#af5f00", "#6b4020"]
  shoe: ["#d76666", "#c8402f"]
  white: ["#ffffff", "#ece8de"]
  faded: "#7c9cc4"
  brass: "#c8a050"
  dark: "#10141c"

body:
  seat:
    points: [[pelvis, -0.05, 0, 1.02], [0.03, 0, 1.02]]
    radius: 0.15
    width: 1.4
    colour: cloth
    lit: {points: [[pelvis, -0.01, 0, 1.08], [-0.018, 0, 0.99]], radius: [0.152, 0.16], width: 1.3, scales: weave}
  belt:
    detail: glyphs
    points: [[pelvis, -0.01, -0.06, 1.16], [-0.01, 0.06, 1.16]]
    radius: 0.18
    across: [0, 0, 1]
    width: 0.5
    texture: solid
    colour: belt
  # These tell its front from its back.
  trimmings:
    detail: glyphs
    form: patch
    texture: solid
    parts:
      buckle: {points: [[pelvis, 0.15, 0, 1.17]], radius: 0.085, colour: white}
      toe-L: {points: [[L, 0.29, 0.11, 0.07]], radius: 0.1, width: 1.5, colour: white}
      pocket-L: {points: [[pelvis, -0.19, 0.11, 1]], radius: 0.07, colour: cloth}
  # Under light it is a pair of clockwork jeans.
  jeans:
    detail: lit
    scales: weave
    colour: cloth
    parts:
      waistband: {points: [[pelvis, -0.009, 0, 1.135], [0.002, 0, 1.205]], radius: [0.157, 0.153], width: 1.25, blunt: true}
      belt: {points: [[pelvis, -0.01, 0, 1.132], [-0.002, 0, 1.182]], radius: [0.164, 0.16], width: 1.25, blunt: true, finish: satin,
        colour: belt}
      waist: {points: [[pelvis, -0.002, 0, 1.18]], radius: 0.14, width: 1.25, outline: true, finish: gloss, scales: 0, colour: shoe}
      buckle: {form: box, points: [[pelvis, 0.14, 0, 1.134], [0.166, 0, 1.13]], radius: 0.032, width: 1.3, finish: metal, scales: 0,
        colour: brass}
      loop1..3-L:
        points:
          - [pelvis, 0.168 cos(60 n - 25) - 0.012, 0.208 sin(60 n - 25), 1.122 - 0.027 cos(60 n - 25)]
          - [0.157 cos(60 n - 25), 0.195 sin(60 n - 25), 1.19 - 0.025 cos(60 n - 25)]
        outline: true
        radius: 0.01
      buttock-L:
        points: [[pelvis, -0.042, 0.056, 1.085], [-0.07, 0.076, 0.985], [hip-L, -0.004, 0.11, 0.76]]
        radius: [0.11, 0.134, 0.108]
        firmness: 0.2
      # Folds that stand out from the shin.
      roll1..4-L:
        points: [[knee-L, -0.018 | -0.01 | 0.004 | -0.003, 0.11, 0.43 | 0.36 | 0.285 | 0.235]]
        radius: 0.093 | 0.088 | 0.088 | 0.087
        across: [0.6 | -0.35 | 0.45 | -0.35, 0.2 | -0.2 | 0.2 | -0.2, 1]
        width: 0.46
        firmness: 0.7
      cuff-L: {points: [[knee-L, 0, 0.11, 0.225], [0, 0.11, 0.175]], radius: [0.091, 0.088], blunt: true, colour: faded}
      sock-L: {points: [[knee-L, 0, 0.11, 0.2], [L, 0.004, 0.11, 0.1]], radius: [0.06, 0.054], outline: true, colour: white}
  key:
    detail: lit
    finish: metal
    colour: brass
    parts:
      stem: {points: [[pelvis, -0.1, 0, 1.238], [-0.15, 0, 1.246], [-0.155, 0, 1.247], [-0.27, 0, 1.264]], radius: [0.03, 0.026, 0.015, 0.017]}
      bow1..2:
        points:
          - [pelvis, -0.262, 0, 1.263]
          - [-0.229 | -0.232, 0, 1.272 | 1.245]
          - [-0.211 | -0.224, 0, 1.301 | 1.212]
          - [-0.220 | -0.241, 0, 1.335 | 1.182]
          - [-0.249 | -0.275, 0, 1.352 | 1.174]
          - [-0.283 | -0.304, 0, 1.344 | 1.191]
          - [-0.300 | -0.313, 0, 1.314 | 1.225]
          - [-0.292 | -0.295, 0, 1.281 | 1.254]
          - [-0.262, 0, 1.263]
        radius: 0.015
        smooth: true
  wear:
    detail: lit
    form: patch
    parts:
      thigh-L: {points: [[hip-L, 0.12, 0.12, 0.84], [0.09, 0.11, 0.52]], radius: 0.11, blur: 1, opacity: 0.45, colour: faded}
      crease1..3-L:
        points: [[hip-L, 0.03 | 0 | -0.03, 0, 0.85 | 0.71 | 0.6], [0.03 | 0 | -0.03, 0.23, 0.88 | 0.73 | 0.61]]
        radius: 0.045
        across: [1, 0, -0.5 | 0.9 | 0.7]
        width: 4
        relief: 0.32
      stitching:
        radius: 0.0045
        relief: -0.6
        opacity: 0.4
        colour: brass
        parts:
          seam-L:
            points: [[pelvis, -0.01, 0.21, 1.1], [-0.008, 0.222, 1.02], [hip-L, 0.006, 0.24, 0.88], [0.01, 0.235, 0.7], [0, 0.21, 0.56], [knee-L, 0, 0.202, 0.44], [0, 0.197, 0.19]]
            smooth: true
            reach: 0.025
          front-pocket-L: {points: [[pelvis, 0.115, 0.15, 1.085], [0.09, 0.19, 1.03], [0.005, 0.23, 1.01]], radius: 0.006,
            reach: 0.04, smooth: true}
          fly: {points: [[pelvis, 0.15, 0.03, 1.08], [0.15, 0.03, 0.97], [0.145, 0, 0.94], [0.15, 0, 1.08]], across: [1, 0, 0],
            reach: 0.018}
          yoke-L: {points: [[pelvis, -0.195, 0, 1.08], [-0.165, 0.12, 1.09], [-0.04, 0.21, 1.1]], across: [1, -0.7, 0], reach: 0.03}
          back-pocket-L:
            points: [[pelvis, -0.19, 0.05, 1.04], [-0.19, 0.17, 1.045], [-0.19, 0.175, 0.94], [-0.19, 0.115, 0.91], [-0.19, 0.055, 0.935], [-0.19, 0.05, 1.04]]
            across: [1, 0, 0]
            reach: 0.05
      pocket-cloth-L: {points: [[pelvis, -0.22, 0.11, 0.99], [-0.22, 0.11, 0.96]], radius: 0.075, across: [1, 0, 0], reach: 0.02, blur: 0.6,
        opacity: 0.2, colour: faded}
  trainer:
    detail: lit
    outline: true
    scales: weave
    colour: white
    parts:
      heel-L: {points: [[L, -0.004, 0.11, 0.04], [0.008, 0.11, 0.15]], radius: [0.072, 0.058], width: 0.95, blunt: true, colour: shoe}
      vamp-L: {points: [[L, 0.03, 0.11, 0.09], [0.135, 0.11, 0.068], [0.23, 0.11, 0.078]], radius: [0.062, 0.056, 0.047], width: 1.15,
        colour: shoe}
      welt-L:
        points: [[L, -0.004, 0.11, 0.036], [0.07, 0.11, 0.033], [0.155, 0.11, 0.036], [0.228, 0.11, 0.056]]
        radius: [0.08, 0.074, 0.078, 0.064]
        across: [0, 0, 1]
        width: 0.46
      toe-cap-L: {form: patch, points: [[L, 0.28, 0.11, 0.09]], radius: 0.068}
      lace1..4-L: {points: [[L, 0.052 + 0.03 n, 0.083, 0.142 - 0.006 n], [0.052 + 0.03 n, 0.137, 0.142 - 0.006 n]], radius: 0.008}
      flash-L: {form: patch, points: [[L, -0.03, 0.11, 0.097], [0.02, 0.11, 0.11], [0.07, 0.11, 0.098], [0.13, 0.11, 0.074]],
        radius: [0.004, 0.01, 0.008, 0.004], smooth: true, reach: 0.08}
      tread1..6-L: {form: patch, points: [[L, 0.05 n - 0.08, 0.11, 0]], radius: 0.012, reach: 0.05, relief: -0.6}
      outsole-L: {form: patch, points: [[L, -0.06, 0.11, -0.002], [0.16, 0.11, -0.002], [0.27, 0.11, 0.028]], radius: 0.012, reach: 0.06,
        colour: "#b08048"}
  leg-L:
    points: [hip-L, knee-L, [knee-L, 0, 0.11, 0.14]]
    radius: [0.13, 0.085, 0.06]
    colour: cloth
    lit:
      points: [[pelvis, -0.004, 0.076, 1.02], [+hip-L, 0.012, 0.008, -0.18], [0.012, 0.004, -0.35], knee-L, [+knee-L, -0.01, 0, -0.14], [0, 0, -0.24]]
      radius: [0.136, 0.13, 0.112, 0.091, 0.094, 0.078]
      firmness: 0.3
      scales: weave
  shoe-L:
    points: [[L, -0.01, 0.11, 0.09], [0.22, 0.11, 0.07]]
    radius: [0.09, 0.07]
    texture: solid
    outline: true
    finish: satin
    colour: shoe
    lit: false

# Parts that it no longer has, for files that change them.
retired:
  waist: {form: box, detail: glyphs, points: [[pelvis, -0.17, 0, 1.14], [0.16, 0, 1.14]], radius: 0.08, width: 2.4, colour: cloth}
  tailoring:
    detail: lit
    width: 1.3
    blunt: true
    parts:
      waistband: {points: [[pelvis, -0.01, 0, 1.02], [-0.01, 0, 1.22]], radius: [0.17, 0.16], colour: cloth, pattern: wrinkles,
        pattern-size: 0.1}
      strap: {points: [[pelvis, -0.01, 0, 1.15], [-0.01, 0, 1.2]], radius: 0.176, colour: belt}
      buckle: {form: box, points: [[pelvis, 0.15, 0, 1.175], [0.178, 0, 1.175]], radius: 0.034, finish: metal, colour: "#e0c060"}
  wear:
    parts:
      ruck1..2-L: {points: [[knee-L, -0.07, 0.11, 0.18 + 0.07 n], [0.07, 0.11, 0.2 + 0.035 n]], radius: 0.016, reach: 0.07, relief: 0.3}
  trainer:
    parts:
      laces-L: {form: patch, points: [[L, 0.09, 0.11, 0.205], [0.18, 0.11, 0.155]], radius: 0.018, width: 2, colour: white}
