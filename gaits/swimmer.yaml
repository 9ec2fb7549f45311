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
      head: 30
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
      lumbar.yaw: {keys: {0.08: -36, 0.58: 36}}
      neck: 30
      head: 14
      head.yaw: {keys: {0.16: 15, 0.33: 0, 0.58: -20, 0.8: 0, 0.98: -35}}   # steady, but for a breath to the right
    # The hand reaches, pulls under the chest to the hip, and comes back wide of the head, elbow high.
    # A leg whips down from a bent knee, and rises straight.
    paths:
      hand-L:
        angle:  {keys: {0.02: 52, 0.12: 9, 0.22: -35, 0.33: -75, 0.42: -91, 0.54: -77,
          0.61: 19, 0.67: 91, 0.76: 85, 0.85: 73, 0.93: 65}}
        radius: {keys: {0.02: 0.41, 0.12: 0.35, 0.22: 0.37, 0.33: 0.48, 0.42: 0.46, 0.54: 0.27,
          0.61: 0.1, 0.67: 0.32, 0.76: 0.47, 0.85: 0.51, 0.93: 0.49}}
        spread: {keys: {0.02: 0.23, 0.12: 0.26, 0.22: 0.12, 0.33: 0.06, 0.42: 0.13, 0.54: 0.26,
          0.61: 0.36, 0.67: 0.27, 0.76: 0.08, 0.85: 0.05, 0.93: 0.12}}
        swivel: {keys: {0.02: 158, 0.12: 133, 0.22: 65, 0.33: 35, 0.42: 30, 0.54: 34,
          0.61: 114, 0.67: 158, 0.76: 149, 0.85: 146, 0.93: 159}}
        stroke: pull
      L:
        angle: {keys: {0: -100, 0.36: -76}, cycles: 3}
        radius: {mean: 0.856, swing: 0.022, cycles: 3, peak: 0.23}
        spread: 0.025
        stroke: downbeat

# Each colour as glyphs are drawn in it, and as it is under light.
colours:
  skin: ["#d7875f", "#c48260"]
  suit: ["#e84838", "#c02c28"]
  goggles: ["#ffffff", "#101c30"]
  white: "#f0ece4"
  top: "#cc3418"
  cap: "#f8d410"
  mirror: "#58c8f0"
  lips: "#7c342c"
  neoprene: "#28222e"

body:
  person:
    colour: skin
    finish: satin
    parts:
      # Under light it wears a triathlete's suit, dark from the waist down.
      trunk:
        points: [[pelvis, -0.01, 0, 0.95], [lumbar, 0.01, 0, 1.12], [chest, 0.01, 0, 1.40]]
        radius: [0.13, 0.11, 0.14]
        width: 1.3
        trunk: true
        lit:
          points: [[pelvis, 0.004, 0, 1], [lumbar, 0.026, 0, 1.13], [chest, 0.022, 0, 1.31], [0.004, 0, 1.42]]
          radius: [0.1, 0.1, 0.132, 0.118]
          width: 1.3
          colour: top
      neck: {points: [[chest, 0, 0, 1.5], head], radius: 0.065, texture: pale,
        lit: {points: [[chest, -0.004, 0, 1.51], [head, 0.056, 0, 1.66]], radius: [0.066, 0.06], firmness: 0.4}}
      # The lit head is carried low, so that in the crawl the face is under the waterline.
      head:
        points: [[head, 0.02, 0, 1.79], [0.06, 0, 1.76]]
        radius: [0.145, 0.125]
        width: 0.8
        texture: pale
        lit: {points: [[+head, 0.06, 0, 0], [0.078, 0, -0.05], [0.11, 0, -0.092]], radius: [0.102, 0.084, 0.05], width: 0.88,
          firmness: 0.6}
      arm-L:
        points: [shoulder-L, elbow-L, hand-L, [hand-L, 0.01, 0.144, 0.93], [0.015, 0.144, 0.85]]
        radius: [0.062, 0.046, 0.036, 0.05, 0.036]
        outline: true
        lit:
          points: [[+shoulder-L, -0.016, 0.022, -0.13], [-0.022, 0.025, -0.18], [+elbow-L, 0.006, 0.03, 0], [0.014, 0.024, -0.07], [0.03, 0.01, -0.158], [+hand-L, -0.004, 0, 0.024]]
          radius: [0.048, 0.055, 0.041, 0.049, 0.036, 0.026]
          outline: false
          firmness: 0.7
      leg-L:
        points: [hip-L, knee-L, [knee-L, 0.03, 0.087, 0.38], L, [L, 0.12, 0.087, -0.08]]
        radius: [0.095, 0.058, 0.062, 0.04, 0.036]
        lit:
          points: [[hip-L, 0.044, 0.087, 0.68], [knee-L, 0.066, 0.087, 0.52], [0.046, 0.087, 0.4], [0.021, 0.087, 0.22], [0.01, 0.087, 0.14]]
          radius: [0.08, 0.058, 0.058, 0.039, 0.032]
          firmness: 0.4
      # In glyphs, a level limb must be stouter than life to keep a row between its outlines.
      caricature:
        detail: glyphs
        parts:
          skull: {points: [[head, 0.03, 0, 1.79]], radius: 0.17, width: 0.85, texture: pale}
          torso: {points: [[pelvis, -0.01, 0, 0.95], [lumbar, 0.01, 0, 1.12], [chest, 0.01, 0, 1.38]], radius: [0.15, 0.135, 0.17],
            width: 1.15, trunk: true}
          leg-L: {points: [hip-L, knee-L, L], radius: [0.115, 0.08, 0.055]}
      modelling:
        detail: lit
        parts:
          nose: {points: [[+head, 0.15, 0, -0.026], [0.171, 0, -0.057]], radius: [0.009, 0.015], width: 1.3}
          jaw-L: {points: [[+head, 0.072, 0.033, -0.082], [0.132, 0.006, -0.118]], radius: [0.034, 0.023]}
          ear-L: {role: ear, points: [[+head, 0.046, 0.088, -0.044], [0.057, 0.08, -0.066]], radius: [0.02, 0.012], across: [0.4, 1, 0],
            width: 0.45, outline: true}
          yoke-L: {points: [[chest, -0.022, 0.02, 1.505], [-0.008, 0.13, 1.47]], radius: [0.058, 0.066], colour: top}
          deltoid-L: {points: [[chest, -0.004, 0.11, 1.41], [+shoulder-L, -0.004, 0.018, -0.04], [-0.017, 0.023, -0.14]],
            radius: [0.085, 0.072, 0.062], firmness: 0.1, colour: top}
          sleeve-L: {points: [[+shoulder-L, -0.019, 0.024, -0.158], [-0.022, 0.025, -0.178]], radius: [0.063, 0.06], blunt: true, colour: neoprene}
          latissimus-L: {points: [[lumbar, 0.014, 0.03, 1.14], [chest, 0, 0.07, 1.36]], radius: [0.068, 0.094], colour: top}
          collar: {points: [[chest, -0.004, 0, 1.52], [0.006, 0, 1.56]], radius: [0.078, 0.07], blunt: true, colour: neoprene}
          # A hand is a little cupped.
          palm-L: {points: [[+hand-L, -0.003, 0, 0.012], [0, -0.008, -0.048]], radius: [0.029, 0.04], width: 0.58}
          thumb-L: {points: [[+hand-L, 0.012, -0.008, -0.006], [0.036, -0.022, -0.038], [0.04, -0.034, -0.074]], radius: [0.017, 0.013, 0.01]}
          finger1..4-L:
            points:
              - [+hand-L, 0.018 n - 0.045, -0.011, -0.066]
              - [0.018 n - 0.046, -0.022, -0.096 | -0.106 | -0.112 | -0.106]
              - [0.016 n - 0.042, -0.036 | -0.044 | -0.047 | -0.043, -0.116 | -0.134 | -0.143 | -0.135]
            radius: [0.012, 0.011, 0.009]
            firmness: 0.5
          calf-L: {points: [[knee-L, 0.046, 0.087, 0.47], [0.022, 0.085, 0.385], [0.012, 0.087, 0.24]], radius: [0.044, 0.062, 0.032],
            smooth: true}
          heel-L: {points: [[+L, 0.002, 0, 0.08], [-0.016, 0, 0.01], [0.026, 0, -0.02]], radius: [0.02, 0.03, 0.022]}
          foot-L: {points: [[+L, 0.014, 0, 0.11], [0.009, 0, 0.036], [0.036, 0, -0.024], [0.06, 0, -0.09]],
            radius: [0.026, 0.027, 0.028, 0.022], width: 1.2}
          ball-L: {points: [[+L, 0.063, -0.02, -0.1], [0.06, 0.022, -0.092], [0.03, 0.015, -0.03]], radius: [0.021, 0.017, 0.019]}
          toes-L:
            points: [[+L, 0.08, -0.03, -0.146], [0.07, -0.024, -0.103], [0.07, -0.002, -0.103], [0.078, -0.002, -0.148], [0.068, 0.012, -0.098],
              [0.072, 0.018, -0.14], [0.062, 0.028, -0.088], [0.064, 0.037, -0.126]]
            radius: [0.016, 0.017, 0.011, 0.011, 0.011, 0.01, 0.011, 0.01]
      muscles:
        detail: lit
        form: patch
        parts:
          spine: {points: [[lumbar, -0.085, 0, 1.1], [chest, -0.11, 0, 1.32], [-0.1, 0, 1.46], [-0.07, 0, 1.54]], radius: 0.007,
            across: [1, 0, 0], reach: 0.02, opacity: 0.4, colour: neoprene}
          breast-L: {points: [[chest, 0.11, 0.08, 1.39]], radius: 0.09, relief: 0.35}
          gusset-L: {points: [[chest, 0.01, 0.17, 1.35], [0.018, 0.162, 1.28], [0.024, 0.14, 1.17]], radius: [0.003, 0.012, 0.003],
            reach: 0.02, smooth: true, opacity: 0.5, colour: neoprene}
          badge: {points: [[chest, 0.12, -0.05, 1.42], [0.125, 0, 1.385], [0.12, 0.05, 1.42]], radius: [0.005, 0.012, 0.005],
            across: [1, 0, 0], reach: 0.025, colour: white}
          shin-L: {points: [[knee-L, 0.115, 0.087, 0.52], [0.09, 0.087, 0.44]], radius: [0.04, 0.025], relief: 0.3}
  trunks:
    form: patch
    points: [[pelvis, 0, 0, 0.92]]
    radius: 0.17
    width: 2
    texture: solid
    finish: satin
    colour: suit
    lit: false
  # Under light these are the suit's shorts.
  trunks-waist: {detail: lit, points: [[pelvis, -0.012, 0, 0.96], [0.016, 0, 1.085]], radius: [0.118, 0.106], width: 1.32, blunt: true,
    finish: satin, colour: neoprene}
  trunks-leg-L: {detail: lit, points: [[pelvis, 0.004, 0.036, 0.99], [-0.022, 0.058, 0.925], [hip-L, 0.026, 0.087, 0.79], [0.045, 0.087, 0.68]],
    radius: [0.09, 0.108, 0.1, 0.086], finish: satin, firmness: 0.3, colour: neoprene}
  trunks-hem-L: {detail: lit, points: [[hip-L, 0.047, 0.087, 0.66], [0.054, 0.087, 0.615]], radius: [0.087, 0.079], blunt: true,
    finish: satin, colour: top}
  trunks-stripe-L:
    detail: lit
    form: patch
    points: [[pelvis, 0.004, 0.146, 1.05], [0, 0.166, 0.94], [hip-L, 0.022, 0.184, 0.8], [0.046, 0.172, 0.67]]
    radius: [0.004, 0.01, 0.012, 0.012]
    smooth: true
    reach: 0.012
    colour: white
  cap:
    form: patch
    points: [[head, -0.08, 0, 1.88]]
    radius: 0.185
    width: 1.3
    texture: solid
    finish: satin
    colour: suit
    lit: {form: mass, points: [[+head, 0.06, 0, -0.004], [0.012, 0, 0.108]], radius: [0.118, 0.002], width: 0.87, blunt: true, colour: cap}
  goggle-L: {role: eye, detail: glyphs, form: mark, points: [[head, 0.11, 0.09, 1.78]], glyph: "●", colour: goggles}
  goggles:
    detail: lit
    finish: gloss
    colour: goggles
    outline: true
    parts:
      rim-L: {points: [[+head, 0.146, 0.028, -0.024], [0.133, 0.052, -0.021]], radius: [0.021, 0.024]}
      lens-L: {role: eye, points: [[+head, 0.154, 0.031, -0.024], [0.141, 0.056, -0.021]], radius: [0.016, 0.019], colour: mirror}
      strap: {form: patch, points: [[+head, 0.168, 0, -0.022], [0.06, 0, 0.004], [-0.046, 0, 0.04]], radius: 0.007, reach: 0.1}
      cap-stripe: {form: patch, points: [[+head, 0.146, 0, 0.054], [0.094, 0, 0.102], [0.026, 0, 0.104], [-0.028, 0, 0.064]], radius: 0.024,
        width: 0.6, smooth: true, colour: top}
      mouth: {form: patch, points: [[+head, 0.152, -0.022, -0.09], [0.158, 0, -0.094], [0.152, 0.022, -0.09]], radius: [0.003, 0.008, 0.003],
        across: [1, 0, 0], reach: 0.016, colour: lips}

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
