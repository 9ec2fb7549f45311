# An African elephant, 3 m at the shoulder. At every speed its feet land in the same order, and it
# never leaves the ground.
#
# The phases at 1.7 and 4.1 m/s, the range of 0.4 to 6.8 m/s, the forefeet's greater duty and a hind
# stance of 1.5 s at 1.2 m/s are from Hutchinson and others (2006); its hind legs begin to bounce at
# a Froude number of 0.25 (Ren and Hutchinson, 2008). The bob is from Genin and others (2010).
# The duties, strides, proportions and poses are estimates.
# `man 5 amble` explains every key.
format: 2
like: quadruped
about: an elephant, which never leaves the ground
habitat: savanna
mass: 4500
herd: {young-scale: 0.5}

sizes:
  height: 3
  length: 3.05
  leg: 1.3
  hip: 2.2
  hock: 0.5
  waist: 1.72
  haunch: 1.55
  breadth: 0.9
  bone: 0.46
  neck: 0.72
  neck-angle: 22
  throat: 1.05
  head: 0.8
  head-angle: -38
  skull: 1.2
  snout: 0.6
  tail: 1.3
  tail-width: 0.11
  tail-angle: -72
  curl: -14

joints:
  chest: {steer: 4}
  loin: {steer: -4}
  # Its legs are pillars.
  shoulder-L: {at: [1.17, 0.42, 2]}
  carpus-L: {at: [0.97, 0.39, 0.4]}
  LF: {at: [1, 0.38, 0]}
  stifle-L: {at: [-0.98, 0.44, 1.25]}
  hock-L: {at: [-1.26, 0.4, 0.48]}
  hind-paw-L: {at: [-1.2, 0.39, 0.2]}
  LH: {at: [-1.18, 0.39, 0]}
  ear-L: {by: [-0.05, 0.45, 0.1], spring: 0.08, friction: 0.8}
  ear-tip-L: {by: [-0.62, 0.75, -0.25]}
  dock: {by: [-0.78, 0, 0.12], spring: 0.1, friction: 0.8}
  brush: {spring: 0.08, friction: 0.8}
  muzzle: {tilt: -68, spring: 0.15}
  trunk1..5:
    after: muzzle
    by: [0.46 | 0.44 | 0.4 | 0.32 | 0.24, 0, 0]
    tilt: -84 | -88 | -62 | -10 | 0
    spring: 0.12
    friction: 0.75

gaits:
  walk:
    feet: {LH: 0, LF: 0.15, RH: 0.51, RF: 0.66}
    duty: {fore: 0.68, hind: 0.65}
    sweep: 1.85
    speed: 1.7
    speeds: [0.4, 2.8]
    lift: {fore: 0.22, hind: 0.14}
    fold: {fore: 45, hind: 18}
    bob: 0.03
    pose:
      neck: {mean: 22, swing: -1.5, cycles: 2}
      fore.pitch: {keys: {0.15: 6, 0.42: -20, 0.65: -20, 0.88: 0}, lag: 0.51}   # each wrist stays straight under load
      ear.yaw: {swing: 10}
      trunk1..3: {swing: 5, peak: 0.1 n}
      muzzle.yaw: {swing: 7}
  amble:
    feet: {LH: 0, LF: 0.23, RH: 0.52, RF: 0.73}
    duty: {fore: 0.52, hind: 0.48}
    sweep: 1.95
    speed: 4.1
    speeds: [2.1, 6.8]
    from-froude: 0.25
    lift: {fore: 0.3, hind: 0.18}
    fold: {fore: 45, hind: 20}
    bob: 0.01
    pose: {neck: 28, head: -28, ear.yaw: {mean: -12, swing: 10, cycles: 2}, trunk2..4: -12, dock: -25,
      fore.pitch: {keys: {0.23: 6, 0.42: -26, 0.58: -26, 0.8: 0}, lag: 0.5}}

postures:
  stand:
    period: 10
    pose:
      ear-R: ~
      ear.yaw: {swing: 18, cycles: 3}
      trunk2..4: {swing: 14, cycles: 2, peak: 0.08 n}
      dock.yaw: {swing: 25, cycles: 3}
  # Its trunk plucks a tuft, and curls up to its mouth.
  graze:
    like: stand
    period: 6
    seconds: 1.5
    pose:
      neck: {keys: {0: 13, 0.25: 13, 0.5: 18, 0.7: 18}}
      head: -42
      jaw: {keys: {0.35: 0, 0.5: -22, 0.68: -22, 0.78: 0}}
      trunk1..4: {keys: {0: 6 | 10 | 0 | 0, 0.22: 6 | 10 | -22 | -70, 0.5: -38 | -72 | -92 | -100, 0.68: -38 | -72 | -92 | -100}}

# A gesture repeats. Its phase 0 is the pose that tells.
gestures:
  trumpet:
    period: 5
    seconds: 1.2
    pose:
      neck: {keys: {0: 36, 0.45: 36, 0.65: 26, 0.8: 26}}
      head: {keys: {0: -8, 0.45: -8, 0.65: -28, 0.8: -28}}
      jaw: {keys: {0: -28, 0.4: -28, 0.5: 0, 0.85: 0}}
      ear.yaw: {keys: {0: -12, 0.45: -12, 0.65: 0, 0.8: 0}}
      muzzle: {keys: {0: 50, 0.45: 50, 0.65: 20, 0.8: 20}}
      trunk1: {keys: {0: 56, 0.45: 56, 0.67: 25, 0.82: 25}}
      trunk2: {keys: {0: 45, 0.45: 45, 0.7: 25, 0.84: 25}}
      trunk3: {keys: {0: -40, 0.45: -40, 0.7: 10, 0.86: 10}}
      trunk4: {keys: {0: -95, 0.45: -95, 0.7: -20, 0.88: -20}}

# Each colour as glyphs are drawn in it, and as it is under light.
colours:
  coat: ["#a8a8a8", "#66615c"]
  ear: ["#8a8a8a", "#484441"]
  ivory: ["#ffffff", "#d8ccb0"]
  ear-edge: "#5a5450"
  crease: "#343230"

# The flesh is the quadruped's, with these changes.
body:
  barrel:
    underside: ~
    pattern: wrinkles
    pattern-size: 0.055
    lit:
      points: [[hips, -1.12, 0, 2.12], [loin, -0.45, 0, 1.99], [body, 0.1, 0, 2], [chest, 0.82, 0, 2.17]]
      radius: [0.6, 0.81, 0.81, 0.75]
      width: 0.84
  neck: {radius: [0.68, 0.6, 0.52], lit: {points: [[+neck, -0.2, 0, 0.02], [+head, 0, 0, -0.18]], radius: [0.72, 0.56], width: 0.76},
    underside: ~, pattern: wrinkles, pattern-size: 0.055}
  head: {points: [[+head, 0.02, 0, 0.1], [0.42, 0, 0.06]], radius: [0.58, 0.44], width: 0.88, finish: satin, pattern: wrinkles,
    pattern-size: 0.055,
    lit: {points: [[head, 1.95, 0, 2.72], [2.22, 0, 2.48]], radius: [0.56, 0.44], finish: matte}}
  mouth: ~
  muzzle: ~
  jaw: {points: [jaw, [+chin, 0.12, 0, -0.1]], radius: [0.27, 0.1], underside: ~, pattern: wrinkles, pattern-size: 0.055,
    lit: {points: [[jaw, 1.78, 0, 2.2], [2.04, 0, 2.02], [2.27, 0, 1.84]], radius: [0.35, 0.22, 0.06], firmness: 0.4}}
  trunk:
    points: [[+head, 0.5, 0, 0.1], muzzle, trunk1..5]
    radius: [0.36, 0.27, 0.2, 0.16, 0.13, 0.11, 0.095]
    texture: pale
    pattern: wrinkles
    pattern-size: 0.055
    lit: {smooth: true, points: [[head, 2.3, 0, 2.5], [+muzzle, 0, 0, 0.06], trunk1..5],
      radius: [0.34, 0.27, 0.205, 0.165, 0.13, 0.1, 0.075],
      pattern-size: 0.07, pattern-colour: line}
  eye-L: {points: [[+head, 0.34, 0.36, 0.38]], radius: 0.055, lit: {points: [[head, 2.3, 0.41, 2.56]], radius: 0.04, lids: 0.8}}
  nose: ~
  inner-ear-L: ~
  ear-L:
    points: [[+ear-L, -0.48, 0.42, -0.02], [-0.2, 0.3, -0.82]]
    radius: [0.68, 0.24]
    across: [0.58, 0.81, 0]
    width: 0.12
    outline: true
    texture: solid
    colour: ear
    pattern: wrinkles
    pattern-size: 0.055
    lit: {points: [[+ear-L, 0.14, -0.04, -0.02], [-0.3, 0.31, 0.04], [-0.7, 0.55, 0]],
      radius: [0.26, 0.43, 0.4], across: [0.46, 0.86, 0.22], width: 0.2, outline: false, colour: coat, tip: ear}
  # The rest of the ear. Each part lies in a plane of its own, so that the whole ripples.
  pinna:
    detail: lit
    colour: ear
    tip: ear-edge
    width: 0.16
    pattern: wrinkles
    pattern-size: 0.055
    parts:
      blade-L: {points: [[+ear-L, -0.1, 0.2, -0.1], [-0.55, 0.54, -0.36]], radius: [0.3, 0.41], across: [0.5, 0.85, 0.16]}
      lobe-L: {points: [[+ear-L, 0.04, 0.05, -0.24], [-0.28, 0.41, -0.54], [-0.38, 0.53, -0.87]], radius: [0.22, 0.36, 0.14],
        across: [0.45, 0.87, 0.2]}
      helix-L: {points: [[+ear-L, 0.2, -0.14, 0.1], [-0.06, 0.1, 0.33], [-0.42, 0.33, 0.42], [-0.8, 0.56, 0.34], [-1.03, 0.72, 0.08]],
        radius: [0.15, 0.1, 0.075, 0.055, 0.02], width: 1, smooth: true, colour: coat}
  folds:
    detail: lit
    form: patch
    across: [0.48, 0.87, 0.16]
    reach: 0.07
    parts:
      fold1..3-L: {points: [[+ear-L, -0.3 | -0.22 | -0.1, 0.32 | 0.3 | 0.24, 0.2 | -0.04 | -0.24],
        [-0.62 | -0.56 | -0.3, 0.52 | 0.55 | 0.47, 0.16 | -0.2 | -0.54],
        [-1.02 | -0.8 | -0.38, 0.76 | 0.76 | 0.6, -0.14 | -0.62 | -0.92]], radius: [0.06, 0.13, 0.2], relief: -0.55, reach: 0.16}
      hollow-L: {points: [[+ear-L, -0.04, 0.14, 0.02], [0.02, 0.14, -0.35]], radius: [0.2, 0.1], blur: 1, opacity: 0.55, colour: crease}
      socket-L: {points: [[head, 2.3, 0.4, 2.53], [2.18, 0.43, 2.56]], radius: [0.12, 0.08], blur: 1, relief: -0.3, opacity: 0.6,
        colour: crease}
      temple-L: {points: [[head, 2.1, 0.44, 2.8]], radius: 0.24, relief: -0.35}
      rings:
        points: [[+muzzle, -0.42, 0, 0.5], [-0.24, 0, -0.14], [-0.22, 0, 0.5], [-0.08, 0, -0.14], [-0.02, 0, 0.5], [0.08, 0, -0.16], [0.18, 0, 0.5], [0.24, 0, -0.2],
          [0.38, 0, 0.5], [+trunk1, -0.04, 0, -0.22], [0.04, 0, 0.3], [0.12, 0, -0.22], [0.2, 0, 0.3], [0.28, 0, -0.22], [0.36, 0, 0.3],
          [+trunk2, 0, 0, -0.2], [0.08, 0, 0.24], [0.16, 0, -0.2], [0.24, 0, 0.24], [0.32, 0, -0.2]]
        radius: 0.032
        across: [0, 1, 0]
        reach: 0.21
        relief: -0.36
      wrist-L: {points: [[+elbow-L, 0.34, 0, -0.36], [-0.26, 0, -0.48], [0.32, 0, -0.56], [-0.26, 0, -0.6], [0.3, 0, -0.74]],
        radius: 0.045, across: [0, 1, 0], reach: 0.28, relief: -0.26}
      knee-L: {points: [[+stifle-L, 0.24, 0, -0.04], [-0.48, 0, -0.12], [0.2, 0, -0.24], [-0.48, 0, -0.26], [0.14, 0, -0.44]],
        radius: 0.05, across: [0, 1, 0], reach: 0.32, relief: -0.24}
      girth:
        points: [[chest, 0.52, 0, 2.6], [0.36, 0, 1.9], [0.42, 0, 1.1], [0.14, 0, 1.7], [0.2, 0, 2.5], [body, -0.1, 0, 1.75], [0.02, 0, 1.1]]
        radius: [0.06, 0.15, 0.08, 0.11, 0.01, 0.11, 0.06]
        across: [0, 1, 0]
        reach: 0.9
        relief: -0.2
      flank:
        points: [[hips, -0.74, 0, 2.45], [-0.56, 0, 1.85], [-0.66, 0, 1.35], [loin, -0.36, 0, 1.7], [-0.36, 0, 2.2]]
        radius: [0.2, 0.15, 0.06, 0.08, 0.02]
        across: [0, 1, 0]
        reach: 0.9
        relief: -0.22
  frame:
    detail: lit
    pattern: wrinkles
    pattern-size: 0.055
    parts:
      spine: {points: [[chest, 0.8, 0, 2.76], [body, 0.15, 0, 2.59], [loin, -0.45, 0, 2.6], [hips, -0.95, 0, 2.57],
        [-1.36, 0, 2.38]], radius: 0.3, width: 0.8,
        smooth: true}
      scapula-L: {points: [[chest, 0.78, 0.34, 2.58], [0.9, 0.46, 2]], radius: [0.3, 0.42], width: 0.66, firmness: 0.3}
      hamstring-L: {points: [[hips, -1.34, 0.18, 2], [+stifle-L, -0.2, -0.03, -0.1]], radius: [0.3, 0.14]}
      brow-L: {points: [[head, 2.34, 0.25, 2.64], [2.22, 0.26, 2.8]], radius: [0.14, 0.13]}
      cheekbone-L: {points: [[head, 2.26, 0.29, 2.38], [1.9, 0.38, 2.42]], radius: [0.13, 0.12]}
  sheath-L: {detail: lit, points: [[+head, 0.42, 0.2, 0.05], [0.8, 0.31, -0.17]], radius: [0.2, 0.12], pattern: wrinkles,
    pattern-size: 0.055}
  tusk-L:
    role: antler
    form: stroke
    points: [[+head, 0.62, 0.26, -0.16], [1.1, 0.42, -0.2], [1.46, 0.5, -0.02], [1.6, 0.46, 0.28]]
    radius: [0.085, 0.075, 0.05, 0.012]
    smooth: true
    finish: satin
    colour: ivory
    lit: {points: [[+head, 0.82, 0.32, -0.17], [1.18, 0.42, -0.19], [1.5, 0.48, -0.03], [1.66, 0.44, 0.24]],
      radius: [0.088, 0.08, 0.06, 0.022], firmness: 1, colour: "#c0b090", tip: ivory}
  tail: {radius: [0.08, 0.04, 0.05], tip: darker,
    lit: {tip: ear, points: [[hips, -1.55, 0, 2.4], [+dock, -0.1, 0, 0], brush, [+tail, 0.26, 0, 0]], radius: [0.17, 0.085, 0.05, 0.034],
    pattern: wrinkles}}
  tuft: {role: tail, detail: lit, points: [[+tail, 0.3, 0, 0], [0.17, 0, 0], [0, 0, 0]], radius: [0.03, 0.045, 0.012], texture: shaggy,
    fringe: 0.16, colour: crease}
  foreleg-L:
    points: [[+shoulder-L, -0.15, -0.06, 0], elbow-L, carpus-L, [+LF, 0, 0, 0.2]]
    radius: [0.46, 0.31, 0.215, 0.21]
    pattern: wrinkles
    pattern-size: 0.055
    lit:
      points: [[+shoulder-L, -0.17, -0.02, 0.05], [+elbow-L, 0.01, 0.04, 0.04], [0.025, 0.015, -0.5], [0.04, 0.005, -0.76],
        [+LF, 0, 0, 0.19]]
      radius: [0.41, 0.305, 0.218, 0.22, 0.203]
      width: 0.94
      firmness: 0.3
  hindleg-L:
    points: [[+hip-L, 0, -0.08, -0.15], [+stifle-L, -0.06, 0, 0], hock-L, [+LH, 0, 0, 0.2]]
    radius: [0.58, 0.34, 0.215, 0.21]
    pattern: wrinkles
    pattern-size: 0.055
    lit:
      points: [[+hip-L, 0.04, -0.08, -0.02], [+stifle-L, -0.05, 0.03, 0.04], [-0.115, -0.015, -0.5], [+LH, 0, 0, 0.19]]
      radius: [0.54, 0.32, 0.218, 0.203]
      width: 0.88
      firmness: 0.3
  muscles: ~
  dust: {detail: lit, form: patch, points: [[hips, -1.2, 0, 2.8], [chest, 0.5, 0, 3.1]], radius: 0.75, reach: 0.3, blur: 1, opacity: 0.5,
    colour: "#8c785e"}
  mud: {detail: lit, form: patch, points: [[hips, -1, 0, 1.25], [chest, 0.6, 0, 1.15]], radius: 0.7, reach: 0.5, blur: 1, opacity: 0.6,
    colour: "#443e3a"}
  modelling: ~
  paws: ~
  soles:
    role: paw
    detail: fine
    radius: [0.21, 0.27]
    blunt: true
    lit: {radius: [0.196, 0.232], pattern: wrinkles, pattern-size: 0.055}
    parts:
      fore-sole-L: {points: [[+LF, 0, 0, 0.24], [0.02, 0, 0]], lit: {points: [[+LF, 0, 0, 0.19], LF]}}
      hind-sole-L: {points: [[+LH, 0, 0, 0.24], [0.02, 0, 0]], lit: {points: [[+LH, 0, 0, 0.19], LH], width: 0.9}}
  nails:
    detail: lit
    form: patch
    radius: 0.062
    blur: 0.25
    opacity: 0.7
    colour: "#948874"
    parts:
      fore-nail1..4-L: {points: [[+LF, 0.23 cos(36 n - 66), 0.23 sin(36 n - 66), 0.04]]}
      hind-nail1..3-L: {points: [[+LH, 0.23 cos(36 n - 44), 0.207 sin(36 n - 44), 0.04]]}

# Parts that it no longer has, for files that change them.
retired:
  modelling:
    detail: lit
    pattern: wrinkles
    pattern-size: 0.16
    parts:
      withers: {points: [[chest, fore-x - 0.55 depth, 0, height - 0.34 depth], [fore-x - 0.05 depth, 0, height - 0.24 depth]],
        radius: 0.25 depth, width: 0.8}
      blade-L: {points: [[+scapula-L, 0, -0.35 track, -0.08 depth], [+shoulder-L, -0.06 depth, -0.05 track, 0]],
        radius: [0.13 depth, 0.18 depth], width: 0.75}
