# A swimmer of height H = 1.8 m, laid out upright and tipped face down by its motions. The
# windmill's figures are an animator's; the crawl's are estimates.
# Lengths are metres: x forward, y to its left, z up. Angles are degrees.
format: 2
about: a swimmer, hands and feet on paths
view: side
stage: water
hip-height: 0.954

joints:
  pelvis: {at: [0, 0, 0.954]}
  lumbar: {parent: pelvis, at: [0, 0, 1.05]}
  chest: {parent: lumbar, at: [0, 0, 1.33]}
  neck: {parent: chest, at: [0, 0, 1.56]}
  head: {parent: neck, at: [0.01, 0, 1.70]}

  # 0.0801 H across, and 0.30825 H above the pelvis.
  shoulder-L: {parent: chest, at: [0, 0.14418, 1.50885]}
  elbow-L: {parent: shoulder-L, at: [-0.045, 0.14418, 1.23]}
  hand-L: {parent: elbow-L, at: [0, 0.14418, 0.98978]}

  # 0.04854 H across.
  hip-L: {parent: pelvis, at: [0, 0.08737, 0.954]}
  knee-L: {parent: hip-L, at: [0.06, 0.08737, 0.52]}
  L: {parent: knee-L, at: [0, 0.08737, 0.08458]}

limbs: {hand-L: shoulder-L, L: hip-L}
feet: [hand-L, hand-R, L, R]

gaits:
  windmill:
    kind: paths
    period: 1.2   # one turn of the arms
    speed: 0.7    # 1.4 H in three turns
    pose:
      pelvis: -81
      pelvis.up: -1.02
      # The roll and the nod reverse every 0.8 s. Upright, a roll about the spine is a yaw.
      lumbar.yaw: {keys: {0: 20, 0.5: -20}, cycles: 0.75}
      neck: {keys: {0: 36, 0.5: 12}, cycles: 0.75}
    # Angles are on the upright body: 90 is overhead, and -90 straight down.
    paths:
      hand-L:
        radius: 0.51907   # 0.28837 H
        angle: 30
        turns: -1
        stroke: pull
      L:
        radius: 0.86942   # 0.48301 H
        angle: {mean: -85, swing: -25, cycles: 3}
        stroke: downbeat
  crawl:
    kind: paths
    period: 1.5
    speed: 1.2
    pose:
      pelvis: -84
      pelvis.up: -1.05
      lumbar.yaw: {keys: {0.08: -40, 0.58: 40}}
      neck: 30
      head: 24
      head.yaw: {keys: {0.08: -25, 0.33: 0, 0.58: -25, 0.83: 0}}   # steady, but for a breath to the right
    # The hand reaches, pulls under the chest to the hip, and comes back low with the elbow high.
    paths:
      hand-L:
        angle:  {keys: {0.1: 0, 0.35: -88, 0.5: -72, 0.63: 10, 0.75: 78, 0.84: 88, 0.93: 70}}
        radius: {keys: {0.1: 0.44, 0.35: 0.52, 0.5: 0.3, 0.63: 0.16, 0.75: 0.38, 0.84: 0.52, 0.93: 0.52}}
        spread: {keys: {0.1: 0.12, 0.35: 0.04, 0.5: 0.18, 0.63: 0.3, 0.75: 0.16, 0.84: 0.02}}
        swivel: {keys: {0.1: 100, 0.38: 0, 0.5: 10, 0.63: 95, 0.75: 160, 0.84: 150}}
        stroke: pull
      L:
        angle: {mean: -87, swing: -13, cycles: 3}
        radius: {mean: 0.858, swing: 0.016, cycles: 3, peak: 0.25}
        stroke: downbeat

# Each colour as glyphs are drawn in it, and as it is under light.
colours: {skin: ["#d7875f", "#b88264"], suit: ["#e84838", "#c02c28"], goggles: ["#ffffff", "#101c30"]}

body:
  person:
    colour: skin
    finish: satin
    parts:
      trunk:
        points: [[pelvis, -0.01, 0, 0.95], [lumbar, 0.01, 0, 1.12], [chest, 0.01, 0, 1.40]]
        radius: [0.13, 0.11, 0.14]
        width: 1.3
        trunk: true
        lit:
          points: [[pelvis, -0.005, 0, 0.96], [lumbar, 0.012, 0, 1.12], [chest, 0.005, 0, 1.32], [-0.005, 0, 1.43]]
          radius: [0.104, 0.096, 0.122, 0.106]
          width: 1.45
      neck: {points: [[chest, 0, 0, 1.5], head], radius: 0.065, texture: pale, lit: {points: [[chest, -0.01, 0, 1.52], [head, 0, 0, 1.68]], radius: 0.054}}
      head:
        points: [[head, 0.02, 0, 1.79], [0.06, 0, 1.76]]
        radius: [0.145, 0.125]
        width: 0.8
        texture: pale
        lit: {points: [[head, 0.025, 0, 1.73], [0.055, 0, 1.68], [0.09, 0, 1.618]], radius: [0.098, 0.072, 0.03], width: 0.85, firmness: 0.6}
      arm-L:
        points: [shoulder-L, elbow-L, hand-L, [hand-L, 0.01, 0.144, 0.93], [0.015, 0.144, 0.85]]
        radius: [0.062, 0.046, 0.036, 0.05, 0.036]
        outline: true
        lit:
          points: [[+shoulder-L, 0, 0.01, -0.02], [-0.018, 0.005, -0.11], [-0.026, 0, -0.17], elbow-L, [+elbow-L, 0.014, 0, -0.07], hand-L]
          radius: [0.058, 0.044, 0.045, 0.033, 0.039, 0.022]
          outline: false
          firmness: 0.5
      leg-L:
        points: [hip-L, knee-L, [knee-L, 0.03, 0.087, 0.38], L, [L, 0.12, 0.087, -0.08]]
        radius: [0.095, 0.058, 0.062, 0.04, 0.036]
        lit:
          points: [[hip-L, 0, 0.081, 0.84], [0.03, 0.087, 0.74], knee-L, [knee-L, 0.025, 0.087, 0.38], [0.012, 0.087, 0.2], L]
          radius: [0.089, 0.081, 0.05, 0.06, 0.036, 0.029]
          firmness: 0.4
      # In glyphs, a level limb must be stouter than life to keep a row between its outlines.
      caricature:
        detail: glyphs
        parts:
          skull: {points: [[head, 0.03, 0, 1.79]], radius: 0.17, width: 0.85, texture: pale}
          torso: {points: [[pelvis, -0.01, 0, 0.95], [lumbar, 0.01, 0, 1.12], [chest, 0.01, 0, 1.38]], radius: [0.15, 0.135, 0.17], width: 1.15, trunk: true}
          leg-L: {points: [hip-L, knee-L, L], radius: [0.115, 0.08, 0.055]}
      modelling:
        detail: lit
        parts:
          nose: {points: [[head, 0.12, 0, 1.725], [0.142, 0, 1.688]], radius: [0.008, 0.016]}
          ear-L: {role: ear, points: [[head, 0.015, 0.082, 1.705], [0.024, 0.076, 1.68]], radius: [0.019, 0.011], width: 0.45, outline: true}
          palm-L: {points: [hand-L, [+hand-L, 0.004, 0, -0.06]], radius: [0.026, 0.04], width: 0.45}
          thumb-L: {points: [[+hand-L, 0.02, 0, -0.02], [0.056, -0.012, -0.095]], radius: [0.016, 0.009]}
          finger1..4-L:
            points: [[+hand-L, 0.019 n - 0.044, 0, -0.08], [0.018 n - 0.042, -0.018, -0.145 | -0.166 | -0.174 | -0.164]]
            radius: [0.011, 0.008]
            outline: true
          heel-L: {points: [[+L, -0.006, 0, 0.03], [-0.012, 0, -0.03]], radius: [0.022, 0.03], width: 0.85}
          foot-L: {points: [[+L, 0.004, 0, -0.015], [0.062, 0, -0.125], [0.075, 0, -0.185]], radius: [0.04, 0.045, 0.03], across: [1, 0, 0.5], width: 0.55}
          yoke-L: {points: [[chest, -0.025, 0.02, 1.535], [-0.005, 0.135, 1.48]], radius: [0.04, 0.056]}
      muscles:
        detail: lit
        form: patch
        parts:
          spine: {points: [[lumbar, -0.085, 0, 1.1], [chest, -0.118, 0, 1.32], [-0.105, 0, 1.47]], radius: 0.028, relief: -0.3}
          blade-L: {points: [[chest, -0.1, 0.09, 1.44], [-0.09, 0.1, 1.34]], radius: 0.07, relief: 0.3}
          flank-L: {points: [[chest, -0.03, 0.17, 1.38], [lumbar, -0.04, 0.12, 1.16]], radius: [0.075, 0.04], relief: 0.25}
          breast-L: {points: [[chest, 0.11, 0.08, 1.39]], radius: 0.09, relief: 0.35}
  trunks:
    form: patch
    points: [[pelvis, 0, 0, 0.92]]
    radius: 0.17
    width: 2
    texture: solid
    finish: satin
    colour: suit
    lit: {form: mass, points: [[pelvis, -0.012, 0, 0.945]], radius: 0.116, width: 1.45, firmness: 0.5}
  trunks-leg-L: {detail: lit, points: [[hip-L, -0.025, 0.075, 0.92], [0.006, 0.082, 0.82]], radius: [0.102, 0.095], finish: satin, firmness: 0.5, colour: suit}
  cap:
    form: patch
    points: [[head, -0.08, 0, 1.88]]
    radius: 0.185
    width: 1.3
    texture: solid
    finish: satin
    colour: suit
    lit: {form: mass, points: [[head, 0.026, 0, 1.756], [-0.002, 0, 1.742]], radius: [0.086, 0.092], width: 0.92, outline: true}
  goggle-L: {role: eye, detail: glyphs, form: mark, points: [[head, 0.11, 0.09, 1.78]], glyph: "●", colour: goggles}
  goggles:
    detail: lit
    finish: gloss
    colour: goggles
    outline: true
    parts:
      rim-L: {points: [[head, 0.11, 0.028, 1.722], [0.092, 0.052, 1.724]], radius: 0.023, colour: "#58a8d8"}
      lens-L: {role: eye, points: [[head, 0.116, 0.031, 1.722], [0.096, 0.057, 1.724]], radius: 0.02}
      strap: {form: patch, points: [[head, 0.07, 0, 1.73], [-0.1, 0, 1.76]], radius: 0.007, reach: 0.085}
      mouth: {form: patch, points: [[head, 0.13, 0, 1.65], [0.112, 0, 1.65]], radius: [0.01, 0.006], reach: 0.02, colour: "#6c2c28"}

# Parts that it no longer has, for files that change them.
retired:
  person:
    parts:
      modelling:
        parts:
          chin: {points: [[head, 0.11, 0, 1.665]], radius: 0.05}
          biceps-L: {points: [[+shoulder-L, -0.005, 0, -0.03], [-0.015, 0, -0.16]], radius: [0.072, 0.058]}
          seat-L: {points: [[pelvis, -0.05, 0.07, 0.92]], radius: 0.1}
          shoulders: {points: [[chest, 0, 0.13, 1.48], [0, -0.13, 1.48]], radius: 0.078}
  goggles:
    parts:
      strap-L: {form: patch, points: [[head, 0.14, 0.07, 1.785], [0.02, 0.118, 1.8], [-0.11, 0.05, 1.82]], radius: 0.012, width: 3}
