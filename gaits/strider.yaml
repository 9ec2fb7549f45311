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
  cloth: ["#5088e0", "#30588e"]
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
    lit: {points: [[pelvis, -0.01, 0, 1.052], [-0.024, 0, 1]], radius: [0.142, 0.148], width: 1.36, scales: weave}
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
  # Under light it is a pair of jeans with nobody in them.
  jeans:
    detail: lit
    scales: weave
    colour: cloth
    parts:
      waistband: {points: [[pelvis, -0.018, 0, 1], [0.005, 0, 1.2]], radius: [0.138, 0.139], width: 1.36, blunt: true}
      # It is painted on, as a slab through the waistband, and so lies flush.
      belt: {form: patch, points: [[pelvis, 0, 0, 1.156]], radius: 0.42, across: [0.118, 0, 1], width: 0.058, finish: satin, colour: belt}
      waist: {form: patch, points: [[pelvis, 0.008, 0, 1.205]], radius: 0.12, width: 1.4, blur: 0.6, opacity: 0.6, colour: dark}
      buckle: {form: patch, points: [[pelvis, 0.14, -0.022, 1.14], [0.14, 0.022, 1.14]], radius: 0.028, relief: 0.5, opacity: 1,
        colour: brass}
      loop1..3-L:
        points:
          - [pelvis, 0.14 cos(60 n - 25) - 0.003, 0.19 sin(60 n - 25), 1.125 - 0.017 cos(60 n - 25)]
          - [0.139 cos(60 n - 25) + 0.003, 0.189 sin(60 n - 25), 1.185 - 0.017 cos(60 n - 25)]
        form: patch
        radius: 0.009
      buttock-L:
        points: [[pelvis, -0.02, 0.05, 1.06], [-0.04, 0.066, 0.98], [hip-L, 0.004, 0.1, 0.76]]
        radius: [0.09, 0.112, 0.098]
        firmness: 0.3
      # Folds that stand out from the shin.
      roll1..4-L:
        points: [[knee-L, -0.018 | -0.01 | 0.004 | -0.003, 0.11, 0.43 | 0.36 | 0.285 | 0.235]]
        radius: 0.093 | 0.088 | 0.088 | 0.087
        across: [0.6 | -0.35 | 0.45 | -0.35, 0.2 | -0.2 | 0.2 | -0.2, 1]
        width: 0.46
        firmness: 0.7
      cuff-L: {points: [[knee-L, 0, 0.11, 0.225], [0, 0.11, 0.175]], radius: [0.091, 0.088], blunt: true, colour: faded}
      sock-L: {points: [[knee-L, 0, 0.11, 0.2], [L, 0.004, 0.11, 0.1]], radius: [0.06, 0.054], outline: true, colour: white}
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
            points: [[pelvis, 0, 0.202, 1.12], [0, 0.212, 1.02], [hip-L, 0.01, 0.222, 0.88], [0.01, 0.222, 0.7], [0, 0.207, 0.56], [knee-L, 0, 0.202, 0.44], [0, 0.197, 0.19]]
            smooth: true
            reach: 0.025
          front-pocket-L: {points: [[pelvis, 0.111, 0.148, 1.103], [0.086, 0.178, 1.048], [0.021, 0.208, 1.028]], radius: 0.006,
            reach: 0.04, smooth: true}
          fly: {points: [[pelvis, 0.148, 0.03, 1.098], [0.142, 0.03, 0.998], [0.138, 0, 0.968], [0.148, 0, 1.098]], across: [1, 0, 0],
            reach: 0.018}
          yoke-L: {points: [[pelvis, -0.15, 0, 1.085], [-0.13, 0.11, 1.1], [-0.03, 0.2, 1.115]], across: [1, -0.7, 0], reach: 0.03}
          back-pocket-L:
            points: [[pelvis, -0.16, 0.048, 1.07], [-0.16, 0.152, 1.075], [-0.16, 0.152, 0.98], [-0.16, 0.102, 0.955], [-0.16, 0.052, 0.975], [-0.16, 0.048, 1.07]]
            across: [1, 0, 0]
            reach: 0.05
      pocket-cloth-L: {points: [[pelvis, -0.18, 0.1, 1.025], [-0.18, 0.1, 1.005]], radius: 0.056, across: [1, 0, 0], reach: 0.02, blur: 0.6,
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
      points: [[pelvis, 0.004, 0.066, 1.03], [+hip-L, 0.016, -0.002, -0.18], [0.012, 0, -0.35], knee-L, [+knee-L, -0.01, 0, -0.14], [0, 0, -0.24]]
      radius: [0.106, 0.118, 0.106, 0.091, 0.089, 0.078]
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
