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
colours:
  skin: ["#d7875f", "#bc8060"]
  suit: ["#e84838", "#c02c28"]
  goggles: ["#ffffff", "#101c30"]
  white: "#f0ece4"
  top: "#dca420"

body:
  person:
    colour: skin
    finish: satin
    parts:
      # Under light it wears a top, against which its arms show.
      trunk:
        points: [[pelvis, -0.01, 0, 0.95], [lumbar, 0.01, 0, 1.12], [chest, 0.01, 0, 1.40]]
        radius: [0.13, 0.11, 0.14]
        width: 1.3
        trunk: true
        lit:
          points: [[pelvis, 0, 0, 1], [lumbar, 0.014, 0, 1.13], [chest, 0.012, 0, 1.32], [-0.002, 0, 1.43]]
          radius: [0.096, 0.098, 0.124, 0.104]
          width: 1.36
          colour: top
      neck: {points: [[chest, 0, 0, 1.5], head], radius: 0.065, texture: pale, lit: {points: [[chest, -0.01, 0, 1.52], [head, 0.005, 0, 1.68]], radius: [0.06, 0.054], firmness: 0.8}}
      head:
        points: [[head, 0.02, 0, 1.79], [0.06, 0, 1.76]]
        radius: [0.145, 0.125]
        width: 0.8
        texture: pale
        lit: {points: [[head, 0.032, 0, 1.735], [0.052, 0, 1.688], [0.078, 0, 1.64]], radius: [0.095, 0.08, 0.047], width: 0.9, firmness: 0.6}
      arm-L:
        points: [shoulder-L, elbow-L, hand-L, [hand-L, 0.01, 0.144, 0.93], [0.015, 0.144, 0.85]]
        radius: [0.062, 0.046, 0.036, 0.05, 0.036]
        outline: true
        lit:
          points: [[+shoulder-L, -0.012, 0.008, -0.1], [-0.02, 0.006, -0.15], [-0.03, 0.004, -0.2], elbow-L, [+elbow-L, 0.014, 0, -0.07], [0.032, 0, -0.17], hand-L]
          radius: [0.046, 0.051, 0.048, 0.037, 0.046, 0.033, 0.026]
          outline: false
          firmness: 0.7
      leg-L:
        points: [hip-L, knee-L, [knee-L, 0.03, 0.087, 0.38], L, [L, 0.12, 0.087, -0.08]]
        radius: [0.095, 0.058, 0.062, 0.04, 0.036]
        lit:
          points: [[hip-L, 0.024, 0.085, 0.76], [0.042, 0.087, 0.66], knee-L, [knee-L, 0.038, 0.087, 0.4], [0.016, 0.087, 0.2], L]
          radius: [0.08, 0.076, 0.054, 0.053, 0.037, 0.032]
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
          nose: {points: [[head, 0.122, 0, 1.715], [0.142, 0, 1.682]], radius: [0.009, 0.014], width: 1.25}
          jaw-L: {points: [[head, 0.042, 0.03, 1.652], [0.1, 0.006, 1.616]], radius: [0.034, 0.023]}
          ear-L: {role: ear, points: [[head, 0.018, 0.085, 1.698], [0.028, 0.077, 1.676]], radius: [0.019, 0.012], across: [0.4, 1, 0], width: 0.45, outline: true}
          yoke-L: {points: [[chest, -0.03, 0.02, 1.53], [-0.008, 0.1, 1.495]], radius: [0.046, 0.052], colour: top}
          deltoid-L: {points: [[chest, -0.006, 0.1, 1.46], [+shoulder-L, -0.004, 0.01, -0.035], [-0.01, 0.01, -0.08]], radius: [0.074, 0.062, 0.055], colour: top}
          sleeve-L: {points: [[+shoulder-L, -0.004, 0.012, -0.03], [-0.017, 0.007, -0.122]], radius: [0.06, 0.057], blunt: true, colour: top}
          latissimus-L: {points: [[chest, -0.014, 0.08, 1.38], [lumbar, 0, 0.045, 1.17]], radius: [0.084, 0.066], firmness: 0.3, colour: top}
          collar: {points: [[chest, -0.018, 0, 1.52], [-0.002, 0, 1.578]], radius: [0.082, 0.064], blunt: true, colour: suit}
          # A hand is a little cupped.
          palm-L: {points: [[+hand-L, 0.002, 0, -0.015], [0.008, 0.002, -0.066]], radius: [0.032, 0.046], width: 0.56}
          thumb-L: {points: [[+hand-L, 0.02, -0.008, -0.025], [0.056, -0.028, -0.062], [0.074, -0.042, -0.108]], radius: [0.021, 0.014, 0.011]}
          finger1..4-L:
            points:
              - [+hand-L, 0.021 n - 0.045, 0.002, -0.09]
              - [0.025 n - 0.054, -0.006, -0.128 | -0.142 | -0.148 | -0.142]
              - [0.028 n - 0.061, -0.024 | -0.032 | -0.03 | -0.022, -0.158 | -0.182 | -0.194 | -0.186]
            radius: [0.014, 0.0125, 0.01]
            firmness: 0.7
          calf-L: {points: [[knee-L, 0.036, 0.087, 0.46], [0.016, 0.085, 0.37], [0.004, 0.087, 0.22]], radius: [0.038, 0.051, 0.026], smooth: true}
          heel-L: {points: [[+L, -0.004, 0, 0.04], [-0.022, 0, -0.03], [0.02, 0, -0.06]], radius: [0.02, 0.03, 0.022]}
          foot-L: {points: [[+L, 0.006, 0, -0.008], [0.042, 0, -0.07], [0.07, 0, -0.146]], radius: [0.031, 0.031, 0.025], width: 1.25}
          ball-L: {points: [[+L, 0.07, -0.022, -0.158], [0.066, 0.024, -0.148], [0.03, 0.016, -0.075]], radius: [0.024, 0.019, 0.02]}
          toes-L:
            points: [[+L, 0.088, -0.03, -0.208], [0.078, -0.024, -0.165], [0.078, -0.002, -0.165], [0.086, -0.002, -0.21], [0.076, 0.012, -0.16],
              [0.08, 0.018, -0.202], [0.07, 0.028, -0.15], [0.072, 0.037, -0.188]]
            radius: [0.016, 0.017, 0.011, 0.011, 0.011, 0.01, 0.011, 0.01]
      muscles:
        detail: lit
        form: patch
        parts:
          spine: {points: [[lumbar, -0.085, 0, 1.1], [chest, -0.118, 0, 1.32], [-0.105, 0, 1.47]], radius: 0.034, relief: -0.22}
          breast-L: {points: [[chest, 0.11, 0.08, 1.39]], radius: 0.09, relief: 0.35}
  trunks:
    form: patch
    points: [[pelvis, 0, 0, 0.92]]
    radius: 0.17
    width: 2
    texture: solid
    finish: satin
    colour: suit
    lit: {form: mass, points: [[pelvis, -0.008, 0, 0.95], [0.002, 0, 1.05]], radius: [0.116, 0.107], width: 1.38, blunt: true}
  trunks-leg-L: {detail: lit, points: [[pelvis, -0.022, 0.062, 0.935], [hip-L, 0.016, 0.084, 0.8]], radius: [0.106, 0.092], finish: satin, firmness: 0.5, colour: suit}
  trunks-hem-L: {detail: lit, points: [[hip-L, 0.006, 0.084, 0.86], [0.034, 0.087, 0.7]], radius: [0.094, 0.084], blunt: true, finish: satin, colour: suit}
  trunks-stripe-L: {detail: lit, form: patch, points: [[pelvis, 0, 0.15, 1.04], [hip-L, 0, 0.172, 0.9], [0.032, 0.17, 0.712]], radius: 0.009, reach: 0.01, colour: white}
  cap:
    form: patch
    points: [[head, -0.08, 0, 1.88]]
    radius: 0.185
    width: 1.3
    texture: solid
    finish: satin
    colour: suit
    lit: {form: mass, points: [[head, 0.028, 0, 1.726], [-0.03, 0, 1.822]], radius: [0.108, 0.002], width: 0.86, blunt: true}
  goggle-L: {role: eye, detail: glyphs, form: mark, points: [[head, 0.11, 0.09, 1.78]], glyph: "●", colour: goggles}
  goggles:
    detail: lit
    finish: gloss
    colour: goggles
    outline: true
    parts:
      rim-L: {points: [[head, 0.115, 0.027, 1.716], [0.1, 0.05, 1.718]], radius: 0.021, colour: white}
      lens-L: {role: eye, points: [[head, 0.122, 0.03, 1.716], [0.106, 0.054, 1.718]], radius: 0.0175}
      strap: {form: patch, points: [[head, 0.085, 0, 1.72], [-0.09, 0, 1.76]], radius: 0.007, reach: 0.095}
      mouth: {form: patch, points: [[head, 0.13, 0, 1.646], [0.118, 0, 1.648]], radius: [0.009, 0.005], reach: 0.016, colour: "#6c2c28"}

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
      muscles:
        parts:
          blade-L: {points: [[chest, -0.1, 0.09, 1.44], [-0.09, 0.1, 1.34]], radius: 0.07, relief: 0.3}
          flank-L: {points: [[chest, -0.03, 0.17, 1.38], [lumbar, -0.04, 0.12, 1.16]], radius: [0.075, 0.04], relief: 0.25}
  goggles:
    parts:
      strap-L: {form: patch, points: [[head, 0.14, 0.07, 1.785], [0.02, 0.118, 1.8], [-0.11, 0.05, 1.82]], radius: 0.012, width: 3}
