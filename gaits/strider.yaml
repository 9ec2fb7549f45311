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
colours: {cloth: ["#5088e0", "#3464a8"], belt: ["#af5f00", "#6b4020"], shoe: ["#d76666", "#c8402f"], white: ["#ffffff", "#dcd8ce"], steel: "#aab0b8", dark: "#181c24"}

body:
  seat:
    points: [[pelvis, -0.05, 0, 1.02], [0.03, 0, 1.02]]
    radius: 0.15
    width: 1.4
    colour: cloth
    lit: {points: [[pelvis, -0.05, 0, 1.08], [0.06, 0, 1.08]], radius: 0.165, width: 0.95, finish: gloss, outline: true}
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
  # Under light it is a machine: a pod with a face, on enamelled legs.
  works:
    detail: lit
    outline: true
    finish: metal
    colour: steel
    parts:
      visor: {form: patch, points: [[pelvis, 0.1, 0, 1.12], [0.24, 0, 1.11]], radius: 0.05, reach: 0.2, colour: dark}
      eye-L: {form: patch, points: [[pelvis, 0.165, 0.105, 1.115]], radius: 0.032, finish: glow, colour: "#80e0f0"}
      stripe: {form: patch, points: [[pelvis, -0.24, 0, 1.16], [0.01, 0, 1.16]], radius: 0.012, reach: 0.2, colour: white}
      hip: {points: [[pelvis, 0, -0.215, 1], [0, 0.215, 1]], radius: 0.078, blunt: true}
      knee-L: {points: [[+knee-L, 0, -0.078, 0], [0, 0.078, 0]], radius: 0.062, blunt: true}
      hub-L: {form: patch, points: [[+knee-L, 0, 0.078, 0]], radius: 0.028, colour: dark}
      cap: {form: patch, points: [[pelvis, 0, -0.215, 1], [0, 0.215, 1]], radius: 0.036, colour: dark}
      thigh-L: {points: [[+hip-L, 0, 0.025, -0.04], [0.012, 0.015, -0.17], [0, 0, -0.39]], radius: [0.085, 0.098, 0.064], width: 0.75, smooth: true, finish: gloss, colour: cloth}
      calf-L: {points: [[+knee-L, 0, 0, -0.11], [-0.008, 0, -0.17], [0, 0, -0.25]], radius: [0.06, 0.068, 0.05], width: 0.85, smooth: true, finish: gloss, colour: cloth}
      ram-L: {points: [[+hip-L, -0.08, 0, -0.22], [+knee-L, -0.06, 0, -0.13]], radius: 0.013}
  trainer:
    detail: lit
    outline: true
    finish: satin
    parts:
      vamp-L: {points: [[L, 0.005, 0.11, 0.11], [0.2, 0.11, 0.07]], radius: [0.088, 0.066], colour: shoe}
      welt-L: {points: [[L, 0, 0.11, 0.04], [0.2, 0.11, 0.036]], radius: [0.094, 0.08], across: [0, 0, 1], width: 0.45, colour: white}
      toe-cap-L: {form: patch, points: [[L, 0.3, 0.11, 0.07]], radius: 0.075, colour: white}
      laces-L: {form: patch, points: [[L, 0.09, 0.11, 0.205], [0.18, 0.11, 0.155]], radius: 0.018, width: 2, colour: white}
  leg-L:
    points: [hip-L, knee-L, [knee-L, 0, 0.11, 0.14]]
    radius: [0.13, 0.085, 0.06]
    colour: cloth
    lit: {points: [hip-L, knee-L, [knee-L, 0, 0.11, 0.14]], radius: 0.032, finish: metal, colour: steel}
  shoe-L:
    points: [[L, -0.01, 0.11, 0.09], [0.22, 0.11, 0.07]]
    radius: [0.09, 0.07]
    texture: solid
    outline: true
    finish: satin
    colour: shoe
    lit: false
