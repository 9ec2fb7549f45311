# A dog, 0.6 m at the withers.
#
# Footfalls, duties, stride rates and speeds are from Maes and others (2008), at second hand. Bone
# lengths are rough, and the head is larger than life. The poses, lifts and ranges of speed are
# estimates.
#
# Lengths are metres: x forward, y to its left, z up. Angles are degrees, anticlockwise as it faces
# right. A phase is a fraction of the stride. `man 5 amble` explains every key.
format: 2
like: quadruped
about: a dog, whose spine flexes in a rotary gallop
habitat: pasture
mass: 28
herd: {young-scale: 0.6, feeding: stand, watching: sit}

# `amble --source quadruped` shows what these make of it.
sizes:
  height: 0.6
  length: 0.6
  hip: 0.5
  neck: 0.25
  neck-angle: 55
  head: 0.235
  skull: 0.19
  snout: 0.1
  tail: 0.32
  tail-width: 0.06
  tail-angle: 32
  curl: 51

# Its ears hang, and flap as it goes.
joints:
  ear-L: {by: [-0.02, 0.07, 0.06], spring: 0.15, friction: 0.75}
  ear-tip-L: {by: [-0.025, 0.055, -0.115]}
  dock: {spring: 0.4, friction: 0.6}

gaits:
  # A forefoot lands soon after the hind of its side, so the legs swing almost in lateral pairs.
  walk:
    feet: {LH: 0, LF: 0.16, RH: 0.5, RF: 0.67}   # the phase at which each touches down
    duty: 0.6                                    # the share of the stride that it stays down
    sweep: 0.41                                  # how far it passes under the body meanwhile
    speed: 1                                     # m/s, at which these figures hold
    speeds: [0.3, 2]
    from-froude: 0                               # speed² / (g × hip height) at which it takes over
    lift: {fore: 0.07, hind: 0.055}
    crest: 0.42                                  # how far through its swing a paw is highest
    fold: {fore: 80, hind: 60}                   # how far it folds back
    bob: 0.01
    pose:
      neck: {mean: 50, swing: -2, cycles: 2}
      dock.roll: {swing: 20}
      fore.pitch: {keys: {0.16: 0, 0.5: -16, 0.8: 0}, lag: 0.51}   # each wrist stays firm under load
  trot:
    like: walk
    feet: {LH: 0, LF: 0.5, RH: 0.49, RF: 0.01}
    duty: 0.41
    sweep: 0.56
    speed: 3
    speeds: [1.3, 4.5]
    from-froude: 0.5
    lift: {fore: 0.13, hind: 0.1}
    crest: 0.5
    bob: 0.025
    pose: {neck: 45, body.up: -0.025, hind.forward: 0.03, jaw: -32, dock: 15}
  # The feet land in a circle: right hind, left hind, left fore, right fore. It flies twice, at full
  # stretch near phase 0.27 and curled up near 0.78, and its spine adds to the stride.
  gallop:
    like: trot
    feet: {LH: 0, LF: 0.32, RH: 0.85, RF: 0.5}
    duty: 0.22
    sweep: 0.66
    speed: 9
    speeds: [3.3, 13]
    from-froude: 2.5
    stride-power: 0.8                            # speed comes mostly from a longer stride
    lift: {fore: 0.095, hind: 0.14}
    crest: {fore: 0.55, hind: 0.45}
    fold: {fore: 65}
    trail: {fore: 0.07, hind: 0.2}               # how far a paw follows through behind
    reach: {fore: 0.17, hind: 0.05}               # and stretches past its mark
    bob: 0.01
    pose:
      body: {swing: 7, peak: 0.12}
      body.up: {mean: -0.02, swing: 0.012, cycles: 2, peak: 0.28}
      chest: {mean: -4, swing: -6, peak: 0.78}
      loin: {mean: 14, swing: 21, peak: 0.8}
      neck: {mean: 44, swing: 6, peak: 0.15}
      fore.forward: -0.035
      fore.pitch: {keys: {0.18: 40, 0.33: 0, 0.43: -35, 0.56: 0, 0.95: 0}, lag: 0.18}   # each wrist straightens as it reaches
      hind.forward: {keys: {0.24: 0.05, 0.42: -0.06, 0.72: 0.05}, lag: 0.85}   # each hock stays open as it trails
      hind.left: 0.035                           # the hind legs pass outside the fore
      ear: -40
      dock: {mean: 8, swing: -14, peak: 0.75}
      dock.roll: 0
      brush: 15

# A posture's curves go round once in its `period`, in seconds. It stands in the first.
postures:
  # It pants, and wags its tail.
  stand:
    period: 4
    pose:
      body.girth: {mean: 1, swing: 0.015, cycles: 8}
      LF.forward: ~
      RF.forward: ~
      LH.forward: ~
      RH.forward: ~
      ear-R: ~
      jaw: {mean: -31, swing: 3, cycles: 8}
      dock: {swing: 12, cycles: 8}
      dock.roll: {swing: 30, cycles: 8}
  # It steps its feet together before it sits.
  tuck:
    like: stand
    hidden: true
    seconds: 0.4                                 # to take it up
    pose: {body: 6, body.up: -0.03, body.forward: -0.03, loin: 10, fore.forward: -0.08, hind.forward: 0.2}
  sit:
    like: tuck
    from: tuck                                   # the only way in and out
    seconds: 0.7
    pose:
      body: 51
      body.sink: 0.93                            # nearly all the way down on to its trunk
      body.forward: -0.1
      chest: -8
      loin: 22
      neck: 72
      fore.forward: -0.135
      hind.forward: 0.24
      hind.left: 0.03
      head: 0
      dock: -48
  # From sitting, it walks its forepaws out and lies like a sphinx.
  lie:
    like: sit
    from: sit
    seconds: 1.4
    pose:
      body: 5
      body.sink: 1
      body.forward: 0.01
      body.width: 1.2
      chest: 0
      loin: 20
      neck: 64
      hind.left: 0.06
      fore.forward: 0.34
      fore.pitch: 50
      dock: 18

# Each colour as glyphs are drawn in it, and as it is under light.
colours:
  coat: ["#d78700", "#96683c"]
  dark: ["#875f00", "#6a4222"]
  red: ["#ff5f5f", "#8c2820"]
  white: ["#ffffff", "#d6d2ca"]
  saddle: "#28201c"
  fawn: "#b8966c"
  gum: "#4a2424"
  crown: "#8a5c34"
  ear: "#462814"
  eye: ["#ffffff", "#4a260e"]

# The flesh is the quadruped's, with these changes.
body:
  inner-ear-L: ~
  barrel:
    lit:
      points: [[hips, -0.218, 0, 0.486], [loin, -0.11, 0, 0.478], [body, 0.02, 0, 0.447], [chest, 0.155, 0, 0.449]]
      radius: [0.09, 0.098, 0.135, 0.139]
      width: 0.7
      underside: coat
  neck:
    lit: {points: [[chest, 0.205, 0, 0.474], [+crest, -0.01, 0, -0.004], [+head, 0, 0, -0.018]], radius: [0.118, 0.082, 0.066],
      underside: coat}
  head: {lit: {points: [[+head, 0.016, 0, 0.002], [0.064, 0, 0.01]], radius: [0.085, 0.07], width: 0.98}}
  muzzle: {lit: {points: [[+head, 0.105, 0, -0.012], [0.182, 0, -0.013]], radius: [0.043, 0.033], width: 1.08, underside: coat,
    firmness: 0.1}}
  eye-L: {lit: {points: [[+head, 0.116, 0.045, 0.024]], radius: 0.0135, lids: 0.42, width: 2.6, across: [0.2, 1, 0.3]}}
  mouth: ~
  jaw:
    detail: fine
    radius: [0.026, 0.015]
    lit: {points: [[+jaw, -0.025, 0, 0.008], [0.045, 0, -0.004], [+chin, -0.01, 0, -0.011]], radius: [0.046, 0.028, 0.018], width: 1.25,
      tip: white}
  tail:
    lit: {points: [[+dock, 0.045, 0, -0.014], [-0.075, 0, 0.01], [+brush, -0.025, 0, 0.022], [+tail, 0.03, 0, 0.016]],
      radius: [0.04, 0.028, 0.025, 0.011],
      colour: saddle, underside: coat, tip: coat}
  foreleg-L:
    lit:
      points: [[scapula-L, 0.208, 0.05, 0.41], [+elbow-L, -0.002, 0.012, -0.016], [0.005, 0.006, -0.13], [+carpus-L, 0, 0.004, -0.002],
        [+LF, -0.014, 0, 0.03]]
      radius: [0.07, 0.046, 0.029, 0.0265, 0.0225]
      width: 0.84
      firmness: 0.1
  hindleg-L:
    lit:
      points: [[hips, -0.222, 0.048, 0.47], [hip-L, -0.216, 0.076, 0.372], [stifle-L, -0.254, 0.072, 0.244], [+hock-L, 0.004, 0, -0.022],
        [0.006, 0, -0.062], [+hind-paw-L, 0.012, 0, 0.008]]
      radius: [0.092, 0.068, 0.044, 0.03, 0.0245, 0.024]
      width: 0.76
  # What fills it out when it sits or lies.
  haunch-L:
    detail: lit
    during: [sit, lie]
    points: [[+hip-L, 0.005, -0.004, -0.02], [0.04, 0.004, -0.135], [+hock-L, 0.018, 0.006, -0.004]]
    radius: [0.095, 0.062, 0.024]
    width: 0.72
    parts:
      thigh-L: {}
      lap: {during: [sit], points: [[body, 0, 0, 0.44], [hips, -0.19, 0, 0.48]], radius: [0.1, 0.1], width: 0.8}
      arm-L: {during: [sit], points: [[chest, 0.19, 0.08, 0.43], [+elbow-L, 0, 0.012, -0.06]], radius: [0.062, 0.038], width: 0.8}
  # When it lies, its forearms and its chest are on the ground.
  elbow-L:
    detail: lit
    during: [lie]
    points: [[chest, 0.2, 0.046, 0.535], [0.27, 0.06, 0.425], [0.212, 0.1, 0.326], [0.335, 0.076, 0.319], [+carpus-L, 0.004, 0.002, 0]]
    radius: [0.05, 0.066, 0.038, 0.037, 0.024]
    width: 0.85
    parts:
      forearm-L: {firmness: 0.2}
      breast: {points: [[chest, 0.28, 0, 0.405], [0.15, 0, 0.39], [loin, -0.1, 0, 0.44]], radius: [0.07, 0.095, 0.105],
        width: 1.15}
      apron: {form: patch, points: [[chest, 0.33, 0, 0.47], [0.385, 0, 0.37]], radius: [0.055, 0.075], reach: 0.008, blur: 0.4, width: 1,
        colour: white}
  modelling:
    parts:
      withers: ~
      brisket: {points: [[chest, 0.275, 0, 0.435], [0.215, 0, 0.385]], radius: [0.055, 0.06], width: 1, underside: coat}
      blade-L: {points: [[chest, 0.15, 0.036, 0.54], [0.222, 0.056, 0.44]], radius: [0.048, 0.06], width: 0.62, firmness: 0.1}
      triceps-L: {points: [[chest, 0.15, 0.064, 0.43], [+elbow-L, -0.022, 0.012, 0]], radius: [0.06, 0.028], width: 0.62}
      flank-L: {points: [[loin, -0.1, 0.036, 0.45], [hip-L, -0.19, 0.07, 0.36]], radius: [0.056, 0.04], width: 0.55}
      heel-L:
        points: [[hips, -0.256, 0.034, 0.462], [stifle-L, -0.276, 0.066, 0.246], [+hock-L, -0.012, 0, -0.012]]
        radius: [0.064, 0.028, 0.016]
        width: 0.7
        firmness: 0.2
  face:
    detail: lit
    parts:
      brow-L: {points: [[+head, 0.104, 0.026, 0.038], [0.055, 0.03, 0.034]], radius: [0.023, 0.034]}
      jowls: {points: [[+head, 0.045, 0, -0.028], [0.105, 0, -0.018]], radius: [0.045, 0.029], width: 1.7}
      palate: {points: [[+jaw, 0.035, 0, 0.016], [+head, 0.165, 0, -0.036]], radius: [0.02, 0.012], width: 1.2, colour: gum, outline: true}
  muscles:
    parts:
      girth: {relief: -0.1}
      hamstring-L: {points: [[+stifle-L, -0.1, 0, -0.085], [-0.138, 0, -0.14]], radius: [0.018, 0.012], reach: 0.03, relief: -0.25}
      flexor-L: {points: [[+elbow-L, -0.012, 0, -0.05], [0, 0, -0.165]], radius: [0.016, 0.009], reach: 0.04, relief: -0.28}
  markings:
    detail: lit
    form: patch
    colour: white
    blur: 0.25
    parts:
      tan: {points: [[hips, -0.24, 0, 0.56], [body, -0.03, 0, 0.53], [chest, 0.16, 0, 0.58], [+head, 0.02, 0, 0.05]],
        radius: [0.14, 0.19, 0.13, 0.07],
        reach: 0.05, blur: 0.9, opacity: 0.6, colour: dark}
      cheeks: {points: [[+head, 0.07, 0, -0.03], [0.11, 0, 0.04]], radius: [0.04, 0.016], reach: 0.06, blur: 1, opacity: 0.6, colour: fawn}
      shoulders: {points: [[chest, 0.22, 0, 0.43], [0.19, 0, 0.3]], radius: 0.07, reach: 0.1, blur: 1, opacity: 0.55, colour: fawn}
      belly: {points: [[chest, 0.2, 0, 0.27], [body, 0.04, 0, 0.265], [loin, -0.09, 0, 0.345]], radius: [0.04, 0.07, 0.025], width: 0.55,
        blur: 0.5}
      saddle:
        points: [[+dock, -0.07, 0, 0.035], [hips, -0.25, 0, 0.59], [loin, -0.1, 0, 0.545], [body, -0.05, 0, 0.56], [0.02, 0, 0.5], [chest, 0.075, 0, 0.58]]
        radius: [0.04, 0.085, 0.11, 0.1, 0.105, 0.075]
        reach: 0.05
        blur: 0.28
        colour: saddle
      snout: {points: [[+head, 0.125, 0, -0.048], [0.186, 0, -0.018]], radius: [0.036, 0.052], reach: 0.04}
      blaze: {points: [[+head, 0.16, 0, 0.024], [0.122, 0, 0.055], [0.05, 0, 0.082]], radius: [0.024, 0.013, 0.011]}
      bib: {points: [[+neck, 0.06, 0, -0.11], [chest, 0.315, 0, 0.41], [0.25, 0, 0.3]], radius: [0.052, 0.062, 0.04], width: 0.7}
      shawl: {points: [[+neck, 0.085, 0, 0.11], [0.086, 0, 0.01], [0.085, 0, -0.08]], radius: [0.038, 0.028, 0.028], reach: 0.08}
      throat: {points: [[+head, 0.05, 0, -0.09], [0.1, 0, -0.085]], radius: 0.034, reach: 0.016, blur: 0.5}
      fore-sock-L: {points: [[+elbow-L, 0.004, -0.004, -0.135], [0.01, 0, -0.185], LF], radius: [0.05, 0.056, 0.075], blur: 0.5}
      hind-sock-L: {points: [[+hock-L, 0.004, 0, -0.036], LH], radius: [0.06, 0.072], blur: 0.5}
      mouth: {points: [[+head, 0.21, 0, -0.056], [0.18, 0, -0.068], [0.125, 0, -0.077], [0.088, 0, -0.056]],
        radius: [0.002, 0.003, 0.004, 0.004], reach: 0.05, blur: 0.6, opacity: 0.8, colour: line}
      gape: {points: [[+jaw, 0.05, 0, 0.024], [+chin, -0.04, 0, 0.016]], radius: [0.011, 0.008], reach: 0.012, colour: "#7c3c40"}
      whisker-pad: {points: [[+head, 0.198, 0, -0.024]], radius: 0.03, reach: 0.015, blur: 1, opacity: 0.55, colour: line}
      flag: {points: [tail], radius: 0.09}
  nose: {points: [[+head, 0.237, 0, 0.008]], radius: 0.019, width: 1.35, lit: {points: [[+head, 0.216, 0, -0.003]], radius: 0.0215,
    width: 1.25}}
  flews-L: {detail: lit, points: [[+head, 0.128, 0.027, -0.042], [0.182, 0.015, -0.034]], radius: [0.034, 0.03], width: 0.7, firmness: 0.1,
    underside: lighter}
  collar: {form: patch, points: [[+neck, 0.085, 0, 0.1], [0.085, 0, -0.1]], radius: 0.022, width: 6, colour: red, texture: solid,
    lit: {form: mass, points: [[+neck, 0.122, 0, -0.003], [0.144, 0, -0.004]], radius: [0.098, 0.093], width: 0.93, blunt: true,
    finish: satin}}
  tag: {detail: lit, points: [[+neck, 0.118, 0, -0.101]], radius: 0.012, width: 0.4, across: [1, 0, 0], colour: "#d8a838", finish: gloss,
    firmness: 1}
  tongue: {detail: coarse, form: mark, points: [[+head, 0.17, 0, -0.075]], glyph: U, colour: red}
  lolling: {detail: fine, points: [[+chin, -0.05, 0, 0.022], [0.005, 0, 0.018], [0.018, 0, -0.015]], radius: 0.006, width: 3.2,
    colour: "#d9787c", texture: solid, outline: true, finish: satin,
    lit: {points: [[+jaw, 0.03, 0, 0.022], [+chin, -0.03, 0, 0.014], [0.002, 0, 0.009], [0.016, 0, -0.01]],
      radius: [0.007, 0.008, 0.0075, 0.006], width: 2.6, smooth: true, colour: "#c06870"}}
  ear-L:
    points: [ear-L, [+ear-L, -0.015, 0.04, -0.06], ear-tip-L]
    radius: [0.028, 0.042, 0.026]
    across: [0.5, 1, 0.3]
    texture: solid
    colour: dark
    parts:
      flap-L: {detail: fine, outline: true,
        lit: {points: [[+head, 0.02, 0.046, 0.054], [+ear-L, 0.024, 0.018, -0.04], [0.008, 0.03, -0.092], [0.004, 0.022, -0.134]],
        radius: [0.03, 0.045, 0.058, 0.034],
          across: [0.2, 1, 0.2], width: 0.26, smooth: true, outline: false, firmness: 0.5, colour: crown, tip: ear}}
      leather-L: {detail: coarse, radius: [0.036, 0.052, 0.036], width: 0.7}
  ear-fold-L: {detail: lit, form: patch, points: [[+ear-L, 0.036, 0.024, -0.03], [0.03, 0.03, -0.12]], radius: [0.01, 0.026], reach: 0.014,
    relief: -0.45}
  paws:
    radius: [0.024, 0.022]
    width: 1.2
    colour: white
    parts:
      fore-paw-L: {points: [[+LF, -0.008, 0, 0.026], [0.008, 0, 0.023]]}
      hind-paw-L: {points: [[+LH, -0.016, 0, 0.026], [0.002, 0, 0.023]]}
      toes:
        form: mass
        radius: [0.013, 0.0135]
        across: [0, 1, 0]
        width: 0.9
        firmness: 0.9
        relief: 0
        parts:
          fore-toe1..3-L: {points: [[+LF, 0.008, 0.013 (n - 2), 0.028], [0.022 | 0.031 | 0.022, 0.021 (n - 2), 0.014]]}
          hind-toe1..3-L: {points: [[+LH, 0.002, 0.013 (n - 2), 0.028], [0.016 | 0.025 | 0.016, 0.021 (n - 2), 0.014]]}

# Parts that it no longer has, for files that change them.
retired:
  modelling:
    parts:
      withers: {points: [[chest, fore-x - 0.55 depth, 0, height - 0.34 depth], [fore-x - 0.05 depth, 0, height - 0.24 depth]],
        radius: 0.25 depth, width: 0.8}
  bib: {detail: lit, form: patch, points: [[chest, 0.34, 0, 0.45], [0.3, 0, 0.36]], radius: 0.05, colour: white}
