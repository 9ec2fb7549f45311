# A riding horse, 1.6 m at the withers, with the two extra gaits of an Icelandic.
#
# Speeds, duties and footfalls up to the canter are from Robilliard and others (2007), whose
# Icelandic horses are small, so strides here are 15% slower. The phases of the tolt, trot and pace
# are the ideal ones, and the canter's are derived. The gallop's footfalls are Biancardi and
# Minetti's (2012) mean for transverse gallopers. All of these come at second hand. Bone lengths
# are rough, and the poses, lifts, the gallop's speed and the ranges of speed are estimates.
#
# Lengths are metres: x forward, y to its left, z up. Angles are degrees, anticlockwise as it faces
# right. A phase is a fraction of the stride. `man 5 amble` explains every key.
format: 2
like: ungulate
about: a horse, with six gaits
habitat: pasture
mass: 520
herd: {young-scale: 0.65, fleeing: gallop}

# `amble --source ungulate` and `amble --source quadruped` show what these make of it.
sizes:
  height: 1.6
  length: 1.52
  leg: 0.87
  hip: 1.3
  hock: 0.55
  waist: 0.56
  bone: 0.08
  haunch: 0.62
  hoof: 0.125
  neck: 0.885
  neck-angle: 57.6
  arch: 21
  throat: 0.25
  head: 0.63
  head-angle: -44
  skull: 0.28
  snout: 0.19
  ear: 0.26
  ear-width: 0.12
  ear-angle: 22
  ear-rake: 0

  # These shape only what light shows.
  cannon: 1.2 bone
  quarter: 0.655
  gambrel: 0.005
  croup-z: 1.59
  back-z: 1.52
  groin-z: 0.99

# `spring` makes a joint trail behind the body.
joints:
  neck: {at: [0.55, 0, 1.27]}
  dock: {at: [-0.84, 0, 1.47], spring: 0.2, friction: 0.7}
  skirt: {parent: dock, at: [-1.12, 0, 1.32], spring: 0.12, friction: 0.75}
  switch: {parent: skirt, at: [-1.21, 0, 0.96], spring: 0.1, friction: 0.75}
  tail: {parent: switch, at: [-1.2, 0, 0.56]}

gaits:
  # Four even beats. The head nods as each foreleg takes the weight.
  walk:
    feet: {LH: 0, LF: 0.22, RH: 0.5, RF: 0.72}   # the phase at which each touches down
    duty: 0.61                                   # the share of the stride that it stays down
    sweep: 0.97                                  # how far it passes under the body meanwhile
    speed: 1.5                                   # m/s, at which these figures hold
    speeds: [0.4, 2.4]
    from-froude: 0                               # speed² / (g × hip height) at which it takes over
    lift: {fore: 0.14, hind: 0.12}
    crest: {fore: 0.38, hind: 0.42}              # how far through its swing a hoof is highest
    fold: {fore: 75, hind: 55}                   # how far the pastern folds back
    bob: 0.025
    pose:
      neck: {mean: 52, swing: -4, cycles: 2, peak: 0.02}
      head: -43
      fore.forward: -0.04
      dock.yaw: {swing: 10}
  # The walk's four beats at a run. A hoof is always down, so the back stays level.
  tolt:
    like: walk
    feet: {LH: 0, LF: 0.25, RH: 0.5, RF: 0.75}
    duty: 0.42
    sweep: 1.04
    speed: 4
    speeds: [2, 8]
    from-froude: ~                               # only when asked
    lift: {fore: 0.55, hind: 0.2}
    crest: {fore: 0.55}
    fold: {fore: 95}
    bob: ~
    pose: {neck: 66, head: -42, body: 3, body.up: -0.05, dock: -20, skirt: {swing: 8, cycles: 2}}
  # Diagonal pairs, with a suspension after each.
  trot:
    like: walk
    feet: {LH: 0, LF: 0.5, RH: 0.5, RF: 0}
    duty: 0.39
    sweep: 1.04
    speed: 4
    speeds: [1.8, 7]
    from-froude: 0.35
    lift: {fore: 0.4, hind: 0.2}
    crest: {fore: 0.42, hind: 0.38}
    fold: {fore: 90, hind: 70}
    bob: ~
    pose: {neck: 57, head: -48, body.up: -0.02, fore.forward: 0.02, hind.forward: -0.06, dock: -25, dock.yaw: {swing: 5}}
  # The legs of one side together, so that it rolls from side to side.
  pace:
    like: trot
    feet: {LH: 0, LF: 0, RH: 0.5, RF: 0.5}
    duty: 0.31
    sweep: 1.24
    speed: 8
    speeds: [5, 13]
    from-froude: ~
    pose: {neck: 46, head: -28, body.roll: {swing: 3, peak: 0.4}, body.up: -0.05, dock: -40, skirt: -15}
  # Three beats: a hind, a diagonal pair, the leading fore. It rocks like a rocking horse.
  canter:
    like: trot
    feet: {LH: 0, LF: 0.33, RH: 0.33, RF: 0.6}
    duty: 0.35
    sweep: 1.17
    speed: 6
    speeds: [4, 9.5]
    from-froude: 2.5
    stride-power: 0.75                           # speed comes mostly from a longer stride
    lift: {fore: 0.42, hind: 0.23}
    crest: {fore: 0.48}
    pose:
      body: {swing: 6, peak: 0.12}
      body.up: -0.04
      fore.forward: -0.04
      hind.forward: 0
      loin: {mean: 2, swing: 6, peak: 0.98}
      neck: {mean: 47, swing: 8, peak: 0.1}
      head: {mean: -42, swing: -4, peak: 0.1}
      dock: {mean: -35, swing: 10, peak: 0.2}
      skirt: -15
      dock.yaw: 0
  # The canter's diagonal pair comes apart, making four beats. It flies with its legs gathered.
  gallop:
    like: canter
    feet: {LH: 0, LF: 0.26, RH: 0.16, RF: 0.48}
    duty: 0.29
    sweep: 1.48
    speed: 11
    speeds: [7.5, 17]
    from-froude: 6
    lift: {fore: 0.5, hind: 0.29}
    crest: {fore: 0.44, hind: 0.29}
    trail: {fore: 0.1, hind: 0.25}               # how far a hoof follows through behind
    reach: {fore: 0.3, hind: 0.1}                # and stretches past its mark
    pose:
      body: {swing: 4, peak: 0.05}
      body.up: -0.04
      chest: {swing: -3, peak: 0.85}
      loin: {mean: 2, swing: 6, peak: 0.93}
      neck: {mean: 34, swing: 7, peak: 0}
      head: {mean: -30, swing: -4, peak: 0}
      fore.forward: -0.06
      hind.forward: -0.06
      hind.left: 0.06                            # the hinds pass outside the fores
      ear: 20
      dock: {mean: -36, swing: -12, peak: 0.85}
      skirt: -28
      switch: {mean: -10, swing: 14, peak: 0.3}

# A posture's curves go round once in its `period`, in seconds. It stands in the first.
postures:
  stand:
    period: 8
    pose:
      body.girth: {mean: 1, swing: -0.02, cycles: 2}
      LF.forward: 0.14                           # staggered, so that all four legs show
      RF.forward: -0.08
      LH.forward: 0.16
      RH.forward: -0.1
      ear-R: {keys: {0.3: 0, 0.33: 45, 0.45: 40, 0.48: 0}}
      dock: {keys: {0.66: 0, 0.7: -30, 0.76: -20, 0.82: 0}}
      dock.yaw: {keys: {0.66: 0, 0.7: 45, 0.75: -45, 0.8: 20, 0.84: 0}}
  graze:
    like: stand
    seconds: 1.6                                 # to take it up
    pose:
      body: -4
      body.up: -0.05
      chest: -5
      neck: -21
      head: {mean: -62, swing: -3, cycles: 6}
      LF.forward: 0.14
      RF.forward: -0.22
  kneel: {hidden: true}
  lie:
    from: kneel
    pose: {neck: 48, hind.forward: 0.33, hind.left: 0.16, hind.up: 0.06, hind.pitch: 65, dock: 35, skirt: -25, switch: -75, switch.roll: 60}
  # It sits back on its hocks before the forefeet leave the ground.
  gather:
    like: stand
    hidden: true
    seconds: 0.4
    pose: {body: 5, body.up: -0.1, body.forward: -0.1, loin: 6, neck: 62, LH.forward: 0.34, RH.forward: 0.08,
      hind.left: 0.1}
  rear:
    from: gather                                 # the only way in and out
    seconds: 0.8
    period: 1.4
    pose:
      body: {mean: 37, swing: 2}
      body.forward: -0.3
      body.up: 0.16
      loin: -9
      neck: 72
      head: {mean: -35, swing: 5, peak: 0.2}
      ear: 35
      dock: -65
      LH.forward: 0.46
      RH.forward: 0.1
      hind.left: 0.1
      # `up` holds a foot off the ground. The forelegs paw by turns: `lag` delays the right one.
      fore.up: {mean: 1.06, swing: 0.2, peak: 0.9, lag: 0.5}
      fore.forward: {mean: 0.34, swing: 0.2, peak: 0.12, lag: 0.5}
      fore.pitch: {mean: -45, swing: 30, peak: 0.05, lag: 0.5}

# Each colour as glyphs are drawn in it, and as it is under light. It is a bay.
colours:
  coat: ["#d7875f", "#62361c"]
  dapple: "#6a3c20"
  sooty: "#28160e"
  mealy: "#8e5630"
  hair: ["#af5f00", "#1c1512"]
  hoof: ["#af5f00", "#3c352d"]
  white: ["#ffffff", "#dcd8d0"]

# The flesh is the ungulate's, with these changes.
body:
  barrel:
    finish: satin
    underside: ~
    lit:
      points: [[hips, -0.56, 0, 1.31], [loin, -0.28, 0, 1.26], [body, 0, 0, 1.195], [chest, 0.3, 0, 1.18], [0.52, 0, 1.17]]
      radius: [0.26, 0.28, 0.335, 0.325, 0.23]
      width: 0.79
      pattern: spots
      pattern-colour: dapple
      pattern-size: 0.085
  neck: {points: [neck, crest, head], radius: [0.3, 0.195, 0.12], width: 0.68, finish: satin, underside: ~,
    lit: {points: [[chest, 0.48, 0, 1.27], [crest, 0.8, 0, 1.65], [head, 1.09, 0, 1.89]], radius: [0.3, 0.215, 0.13], width: 0.6,
    smooth: true}}
  head:
    lit:
      points: [[+head, 0.05, 0, 0.03], [0.17, 0, 0.035], [0.37, 0, 0.033], [0.51, 0, 0.028]]
      radius: [0.1, 0.11, 0.082, 0.069]
      width: 0.92
      finish: satin
  eye-L: {lit: {points: [[+head, 0.18, 0.1, 0.055]], radius: 0.023, lids: 0.75, colour: "#24140c"}}
  mouth: {detail: lit, points: [[+head, 0.63, 0, -0.058], [0.56, 0, -0.052], [0.47, 0, -0.036]], radius: [0.009, 0.008, 0.005], relief: -0.6,
    opacity: 0.9}
  ear-L: {lit: {points: [[+ear-L, 0.01, -0.015, 0], [0.01, 0.012, 0.07], [0.025, 0.024, 0.115], [0.042, 0.018, 0.155]],
    radius: [0.033, 0.04, 0.028, 0.005], width: 0.65, smooth: true, finish: satin, tip: sooty}}
  inner-ear-L: {detail: lit, points: [[+ear-L, 0.035, 0.03, 0.05], [0.045, 0.037, 0.11]], radius: [0.026, 0.02], colour: hair,
    relief: -0.7, opacity: 0.9}
  jaw: {points: [[+jaw, 0.06, 0, 0], [+chin, 0.02, 0, 0.02]], radius: [0.125, 0.055], width: 0.75, underside: ~,
    lit: {points: [[+jaw, 0.08, 0, 0.02], [0.29, 0, 0.04], [+chin, -0.02, 0, 0.035], [0.02, 0, 0.02]], radius: [0.1, 0.07, 0.048, 0.046],
      width: 0.85, finish: satin}}
  brow: {detail: lit, points: [[+head, 0.155, 0.062, 0.078], [0.155, -0.062, 0.078]], radius: 0.04, finish: satin}
  eye-ring: {detail: lit, points: [[+head, 0.18, 0, 0.055]], radius: 0.07, blur: 1, colour: sooty}
  tear: ~
  nose: ~
  muzzle: {detail: lit, form: patch, points: [[+head, 0.62, 0, 0]], radius: 0.22, blur: 0.8, colour: "#342c2a"}
  nostril-L: {role: nose, form: mark, points: [[+head, 0.58, 0.055, 0.03]], radius: 0.022, glyph: "•", colour: hair,
    lit: {form: patch, points: [[+head, 0.595, 0.045, 0.025], [0.57, 0.058, 0.042], [0.535, 0.058, 0.055]], radius: [0.016, 0.017, 0.006],
      reach: 0.012, colour: "#0c0808", relief: -0.8, opacity: 1}}
  blaze: {detail: lit, form: patch, points: [[+head, 0.15, 0, 0.155], [0.26, 0, 0.143], [0.42, 0, 0.124], [0.55, 0, 0.102]],
    radius: [0.042, 0.024, 0.028, 0.018], blur: 0.2, colour: white}
  mane:
    points: [[chest, 0.34, 0, 1.58], [crest, 0.66, 0, 1.82], [0.94, 0, 1.97], [head, 1.16, 0, 2.02]]
    radius: [0.06, 0.125, 0.1, 0.05]
    width: 0.5
    texture: solid
    colour: hair
    lit: false
  tail:
    points: [dock, skirt, switch, tail]
    radius: [0.06, 0.115, 0.14, 0.04]
    width: 0.75
    smooth: true
    texture: solid
    colour: hair
    lit: {points: [[hips, -0.72, 0, 1.49], [dock, -0.92, 0, 1.43], [skirt, -1.05, 0, 1.25], [switch, -1.11, 0, 0.97], [-1.1, 0, 0.7]],
      radius: [0.045, 0.055, 0.085, 0.09, 0.008], texture: shaggy, fringe: 0.3, tip: "#3c2a1e"}
  hair:
    detail: lit
    texture: shaggy
    colour: hair
    parts:
      locks: {points: [[chest, 0.3, 0, 1.555], [neck, 0.51, 0, 1.675], [crest, 0.76, 0, 1.835], [0.95, 0, 1.94], [head, 1.1, 0, 2]],
        radius: [0.04, 0.105, 0.115, 0.1, 0.05], width: 1.25, smooth: true, fringe: 0.17}
      forelock: {points: [[+head, 0, 0, 0.125], [0.1, 0, 0.135]], radius: [0.04, 0.022], fringe: 0.11}
  hooves:
    parts:
      fore-hoof-L: {lit: {points: [[+LF, -0.24 hoof, 0, 0.66 hoof], [0, 0, 0]], radius: [0.4 hoof, 0.56 hoof],
        width: 0.9, blunt: true}}
      hind-hoof-L: {lit: {points: [[+LH, -0.24 hoof, 0, 0.66 hoof], [-0.02 hoof, 0, 0]], radius: [0.4 hoof, 0.54 hoof],
        width: 0.9, blunt: true}}
  foreleg-L: {finish: satin}
  hindleg-L: {finish: satin}
  stockings:
    detail: lit
    form: patch
    radius: [0.34, 0.22]
    blur: 1
    colour: hair
    parts:
      fore-stocking-L: {points: [carpus-L, fore-fetlock-L, LF]}
      hind-stocking-L: {points: [[+hock-L, 0, 0, -0.03], hind-fetlock-L, LH]}
  sock-L: {detail: lit, form: patch, points: [[+LH, -0.1, 0, 0.14], LH], radius: 0.115, blur: 0.35, colour: white}
  saddle: {detail: lit, form: patch, points: [[hips, -0.65, 0, 1.66], [body, -0.1, 0, 1.62], [chest, 0.35, 0, 1.66], [crest, 0.8, 0, 1.95]],
    radius: [0.44, 0.4, 0.38, 0.3], reach: 0.15, blur: 1, opacity: 0.9, colour: sooty}
  gaskin-L: {detail: lit, form: patch, points: [[hips, -0.9, 0.1, 1.2], [+stifle-L, -0.3, 0, -0.16]], radius: [0.24, 0.22], blur: 1,
    opacity: 0.55,
    colour: sooty}
  mealy: {detail: lit, form: patch, points: [[loin, -0.24, 0, 1.06], [body, -0.02, 0, 0.92], [chest, 0.24, 0, 0.9]],
    radius: [0.2, 0.2, 0.14],
    reach: 0.3, blur: 1, opacity: 0.55, colour: mealy}
  modelling:
    finish: satin
    parts:
      withers: {points: [[hips, -0.5, 0, 1.43], [body, -0.09, 0, 1.395], [chest, 0.24, 0, 1.39], [crest, 0.68, 0, 1.63]],
        radius: [0.15, 0.15, 0.19, 0.13]}
      brisket: {points: [[chest, 0.65, 0, 1.11], [0.42, 0, 0.97]], radius: [0.135, 0.12], underside: ~}
      shoulder-L: {radius: [0.14, 0.225, 0.11], width: 0.56, firmness: 0.1, pattern: spots, pattern-colour: dapple, pattern-size: 0.085}
      thigh-L: {width: 0.64, pattern: spots, pattern-colour: dapple, pattern-size: 0.085}
      jowl: {points: [[+head, 0.15, 0, -0.065], [0.2, 0, -0.055]], radius: [0.128, 0.112], width: 0.78, firmness: 0.65}
      knobs: {width: 0.85}
      lip: {points: [[+head, 0.5, 0, 0.01], [0.575, 0, -0.005]], radius: 0.058, width: 1.05}
      nostril-wings: {points: [[+head, 0.56, 0.036, 0.042], [0.56, -0.036, 0.042]], radius: 0.038, firmness: 0.3}
  muscles:
    parts:
      rib1..3: ~
      cheek: {points: [[+head, 0.19, 0, 0.005], [0.33, 0, 0.005]], radius: [0.04, 0.03], relief: 0.16}
      face: {points: [[+head, 0.3, 0, 0.05], [0.46, 0, 0.025]], radius: [0.03, 0.035], relief: -0.2}
      jugular: {points: [[neck, 0.72, 0, 1.3], [crest, 0.88, 0, 1.57], [head, 1.08, 0, 1.8]], radius: [0.06, 0.05, 0.035], relief: -0.25}
      girth: {radius: [0.1, 0.16, 0.13], relief: -0.14, colour: sooty, blur: 1, opacity: 0.35}
      flank: {points: [[loin, -0.24, 0, 1.42], [-0.27, 0, 1.16]], radius: [0.17, 0.11], relief: -0.14, colour: sooty, blur: 1,
        opacity: 0.35}
      triceps-L: {points: [[scapula-L, 0.3, 0.24, 1.36], [0.47, 0.26, 1.17], [0.52, 0.25, 0.98]], radius: [0.03, 0.1, 0.04], reach: 0.08,
        relief: -0.18}
      quarter-L: {points: [[hip-L, -0.5, 0.28, 1.38], [-0.52, 0.28, 1.17], [-0.48, 0.28, 0.98]], radius: [0.04, 0.13, 0.05], reach: 0.08,
        relief: -0.15}
      hamstring-L: {points: [[hips, -0.72, 0.2, 1.4], [-0.75, 0.22, 1.22], [hip-L, -0.67, 0.21, 0.98]], radius: [0.07, 0.085, 0.05],
        reach: 0.05, relief: -0.15}
      extensor-L: {points: [[+elbow-L, 0, 0.07, -0.03], [0.01, 0.05, -0.16], [0.015, 0.03, -0.33]], radius: [0.015, 0.035, 0.012],
        reach: 0.03,
        relief: -0.22}

# Parts that it no longer has, for files that change them.
retired:
  hair:
    parts:
      strands: {points: [skirt, switch, tail], radius: [0.115, 0.145, 0.08], width: 0.8, smooth: true}
