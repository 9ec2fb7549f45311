# A pair of legs, each two segments of half a metre, driven by sine waves. Nothing here says how
# fast or how high it goes: that comes from its feet pushing on the floor. The waves and the
# walk's settings are those of Keith Peters's "Making Things Move"; the others were found by trial.
# Lengths are metres: x forward, y to its left, z up.
format: 2
about: a pair of legs, driven by sine waves
view: side
stage: floor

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
  cloth: ["#5088e0", "#34548c"]
  belt: ["#af5f00", "#6b4020"]
  shoe: ["#d76666", "#c8402f"]
  white: ["#ffffff", "#dcd8ce"]
  faded: "#7c9cc4"
  brass: "#c8a050"
  dark: "#10141c"

body:
  seat:
    points: [[pelvis, -0.05, 0, 1.02], [0.03, 0, 1.02]]
    radius: 0.15
    width: 1.4
    colour: cloth
    lit: {points: [[pelvis, -0.015, 0, 1.025]], radius: 0.142, width: 1.36, finish: satin}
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
    finish: satin
    colour: cloth
    parts:
      waistband: {points: [[pelvis, -0.012, 0, 1.05], [0, 0, 1.175]], radius: [0.138, 0.125], width: 1.38, blunt: true}
      belt: {points: [[pelvis, 0, 0, 1.125], [0, 0, 1.165]], radius: [0.137, 0.133], width: 1.36, blunt: true, colour: belt}
      waist: {form: patch, points: [[pelvis, 0, 0, 1.19]], radius: 0.112, width: 1.4, colour: dark}
      buckle: {form: box, points: [[pelvis, 0.12, 0, 1.145], [0.148, 0, 1.145]], radius: 0.028, width: 1.4, finish: metal, colour: brass}
      loop1..3-L:
        points: [[pelvis, 0.138 cos(55 n - 20), 0.187 sin(55 n - 20), 1.115], [0.132 cos(55 n - 20), 0.18 sin(55 n - 20), 1.168]]
        radius: 0.008
        outline: true
      cuff-L: {points: [[knee-L, 0, 0.11, 0.2], [0, 0.11, 0.15]], radius: 0.072, blunt: true, colour: faded}
      sock-L: {points: [[knee-L, 0, 0.11, 0.16], [L, 0, 0.11, 0.1]], radius: 0.046, outline: true, colour: white}
  wear:
    detail: lit
    form: patch
    parts:
      thigh-L: {points: [[hip-L, 0.1, 0.12, 0.86], [0.075, 0.11, 0.53]], radius: 0.075, blur: 1, opacity: 0.45, colour: faded}
      crease1..3-L: {points: [[knee-L, -0.08, 0.11, 0.47 + 0.015 n], [0.03, 0.11, 0.36 + 0.07 n]], radius: [0.016, 0.008], reach: 0.08, relief: -0.4}
      ruck1..2-L: {points: [[knee-L, -0.07, 0.11, 0.18 + 0.07 n], [0.07, 0.11, 0.2 + 0.035 n]], radius: 0.016, reach: 0.07, relief: 0.3}
      stitching:
        radius: 0.003
        relief: -0.4
        opacity: 0.55
        colour: brass
        parts:
          seam-L: {points: [[hip-L, 0, 0.2, 0.95], [0, 0.2, 0.78], [knee-L, 0, 0.185, 0.5], [0, 0.175, 0.21]], reach: 0.02}
          front-pocket-L: {points: [[pelvis, 0.1, 0.13, 1.11], [0.08, 0.16, 1.05], [0.01, 0.19, 1.03]], reach: 0.04}
          back-pocket-L:
            points: [[pelvis, -0.14, 0.04, 1.07], [-0.14, 0.14, 1.07], [-0.14, 0.135, 0.98], [-0.14, 0.09, 0.955], [-0.14, 0.045, 0.98], [-0.14, 0.04, 1.07]]
            across: [1, 0, 0]
            reach: 0.05
  trainer:
    detail: lit
    outline: true
    finish: satin
    colour: white
    parts:
      heel-L: {points: [[L, -0.005, 0.11, 0.07], [0, 0.11, 0.1]], radius: [0.062, 0.056], outline: false, colour: shoe}
      vamp-L: {points: [[L, 0.03, 0.11, 0.085], [0.13, 0.11, 0.06], [0.22, 0.11, 0.052]], radius: [0.06, 0.05, 0.04], width: 1.15, outline: false, colour: shoe}
      welt-L: {points: [[L, -0.005, 0.11, 0.026], [0.15, 0.11, 0.026], [0.215, 0.11, 0.028]], radius: [0.07, 0.07, 0.058], across: [0, 0, 1], width: 0.38}
      toe-cap-L: {form: patch, points: [[L, 0.26, 0.11, 0.06]], radius: 0.06}
      lace1..4-L: {points: [[L, 0.045 + 0.028 n, 0.085, 0.14 - 0.011 n], [0.045 + 0.028 n, 0.135, 0.14 - 0.011 n]], radius: 0.007}
      flash-L: {form: patch, points: [[L, 0.02, 0.11, 0.06], [0.075, 0.11, 0.095]], radius: 0.009, reach: 0.08}
      tread1..6-L: {form: patch, points: [[L, 0.05 n - 0.08, 0.11, 0]], radius: 0.012, reach: 0.05, relief: -0.6}
  leg-L:
    points: [hip-L, knee-L, [knee-L, 0, 0.11, 0.14]]
    radius: [0.13, 0.085, 0.06]
    colour: cloth
    lit:
      points: [[+hip-L, -0.01, -0.025, -0.01], [0.005, -0.005, -0.2], knee-L, [+knee-L, -0.008, 0, -0.13], [0, 0, -0.28]]
      radius: [0.125, 0.106, 0.076, 0.076, 0.064]
      finish: satin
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
      waistband: {points: [[pelvis, -0.01, 0, 1.02], [-0.01, 0, 1.22]], radius: [0.17, 0.16], colour: cloth, pattern: wrinkles, pattern-size: 0.1}
      strap: {points: [[pelvis, -0.01, 0, 1.15], [-0.01, 0, 1.2]], radius: 0.176, colour: belt}
      buckle: {form: box, points: [[pelvis, 0.15, 0, 1.175], [0.178, 0, 1.175]], radius: 0.034, finish: metal, colour: "#e0c060"}
  trainer:
    parts:
      laces-L: {form: patch, points: [[L, 0.09, 0.11, 0.205], [0.18, 0.11, 0.155]], radius: 0.018, width: 2, colour: white}
