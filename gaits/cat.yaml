# A tabby cat, 0.26 m at the withers.
#
# It walks at 0.54 to 0.74 m/s (Verdugo and others, 2013), and stalks slowly with its body near the
# ground (Bishop, Pai and Schmitt, 2008). The rates, duties and phases are recalled from the
# literature, and were not checked. The proportions and poses are estimates, and in glyphs the head
# is larger than life. `man 5 amble` explains every key.
format: 2
like: quadruped
about: a tabby cat
habitat: pasture
mass: 4.2
herd: {young-scale: 0.6, feeding: sit, resting: sit}

sizes:
  height: 0.26
  length: 0.35
  leg: 0.135
  hip: 0.232
  hock: 0.085
  waist: 0.105
  haunch: 0.108
  breadth: 0.8
  bone: 0.024
  neck: 0.09
  neck-angle: 42
  throat: 0.07
  head: 0.07
  head-angle: -5
  skull: 0.096
  snout: 0.046
  ear: 0.066
  ear-width: 0.056
  ear-angle: 24
  ear-rake: -4
  tail: 0.27
  tail-width: 0.03
  tail-angle: 28
  curl: 58

# A cat's legs are more bent than a dog's, which gives it a long stride.
joints:
  shoulder-L: {at: [0.148, 0.028, 0.178]}
  elbow-L: {at: [0.094, 0.028, 0.13]}
  stifle-L: {at: [-0.104, 0.03, 0.15]}
  hock-L: {at: [-0.198, 0.026, 0.082]}
  hind-paw-L: {at: [-0.178, 0.024, 0.014]}
  dock: {spring: 0.2}
  brush: {spring: 0.12, friction: 0.8}
  tail-tip: {parent: tail, by: [-0.03, 0, -0.035]}

gaits:
  walk:
    feet: {LH: 0, LF: 0.22, RH: 0.5, RF: 0.72}
    duty: 0.6
    stride: 0.42
    speed: 0.64
    speeds: [0.2, 1.2]
    lift: {fore: 0.024}
    fold: {fore: 55}
    pose: {neck: 35, body.up: -0.012, fore.forward: -0.012, dock.yaw: {swing: 8}, tail: {swing: 18, peak: 0.3}}
  trot:
    duty: 0.44
    stride: 0.62
    speed: 1.5
    speeds: [0.9, 2.8]
    lift: {fore: 0.04, hind: 0.036}
    pose: {neck: 36, body.up: -0.009, fore.forward: -0.014, dock: -15, fore.pitch: {keys: {0.5: 0, 0.72: -22, 0.95: 0}, lag: 0.5}}
  gallop:
    like: rotary-gallop
    duty: 0.27
    stride: 1.25
    speed: 4.2
    speeds: [2.2, 9]
    from-froude: 3
    lift: {fore: 0.05, hind: 0.06}
    crest: {fore: 0.45, hind: 0.45}
    reach: {fore: 0.07}
    fold: {fore: 65}
    pose:
      body: {swing: 6, peak: 0.12}
      chest: {mean: -3, swing: -6, peak: 0.78}
      loin: {mean: 14, swing: 20, peak: 0.8}
      neck: {mean: 40, swing: 4, peak: 0.3}
      fore.pitch: {keys: {0.18: 35, 0.34: 0, 0.45: -28, 0.6: 0, 0.9: 0}, lag: 0.16}   # each wrist straightens as it reaches
      hind.left: 0.014
      dock: {mean: 5, swing: -15, peak: 0.75}
      brush: 45
  # Slow and low, with three feet down, the ears pricked and the tip of the tail twitching.
  stalk:
    like: walk
    feet: {LH: 0, LF: 0.3, RH: 0.5, RF: 0.8}
    duty: 0.78
    stride: 0.28
    speed: 0.2
    speeds: [0.06, 0.5]
    from-froude: ~
    lift: 0.028
    bob: 0.001
    pose: {body: -3, body.up: -0.056, neck: -2, head: 0, ear: -12, dock: 62, brush: 22, tail: {swing: 35, cycles: 2}}

postures:
  stand:
    pose: {brush: {swing: 10, cycles: 2}, tail: {swing: 30, cycles: 2, peak: 0.15}}
  # It steps its feet together before it sits.
  tuck:
    like: stand
    hidden: true
    seconds: 0.4
    pose: {body: 10, body.up: -0.015, loin: 16, LF.forward: -0.05, RF.forward: -0.05, LH.forward: 0.15, RH.forward: 0.15}
  sit:
    from: tuck
    pose:
      body: 47
      body.sink: 1
      body.forward: -0.03
      body.width: 1.15
      loin: 42
      chest: -14
      neck: 70
      head: -2
      head.yaw: {keys: {0.05: -65, 0.4: -65, 0.5: 0, 0.9: 0}}
      fore.forward: -0.048
      hind.forward: 0.18
      hind.left: 0.014
      dock: -50
      brush: -12
      tail: {mean: -40, swing: 30, cycles: 3}
  # Forepaws far out, chest to the ground, rump and tail in the air.
  stretch:
    period: 4
    seconds: 1.2
    pose:
      body: -24
      body.up: -0.058
      body.forward: -0.02
      chest: 8
      loin: -4
      neck: {mean: 28, swing: 5}
      head: 8
      jaw: {keys: {0.1: 0, 0.3: -35, 0.5: -35, 0.65: 0}}
      fore.forward: 0.15
      fore.pitch: 50
      hind.forward: 0.02
      dock: -20

# A gesture repeats. Its phase 0 is the pose that tells.
gestures:
  # It crouches, wiggles, springs off its hind legs, and pins what it was after.
  pounce:
    period: 3
    seconds: 0.6
    pose:
      body: {keys: {0: 26, 0.07: -6, 0.3: -8, 0.5: -6, 0.93: -6}}
      body.up: {keys: {0: 0.045, 0.07: -0.04, 0.3: -0.05, 0.5: -0.075, 0.93: -0.08}}
      body.forward: {keys: {0: 0.085, 0.07: 0.1, 0.28: 0.09, 0.5: -0.03, 0.93: -0.04}}
      hips.yaw: {keys: {0.62: 0, 0.67: 9, 0.72: -9, 0.77: 9, 0.82: -9, 0.87: 0}}
      neck: {keys: {0: 35, 0.08: 10, 0.5: 0, 0.93: 0}}
      head: {keys: {0: -18, 0.1: -35, 0.3: -30, 0.5: 0, 0.93: 0}}
      ear: -12
      fore.up: {keys: {0: 0.19, 0.06: 0, 0.34: 0, 0.41: 0.02, 0.48: 0, 0.94: 0}}
      fore.forward: {keys: {0: 0.25, 0.055: 0.19, 0.35: 0.19, 0.47: 0, 0.945: 0}}
      fore.pitch: {keys: {0: 45, 0.08: 25, 0.4: 0, 0.94: 0}}
      dock: {keys: {0: 0, 0.15: -10, 0.5: 45, 0.93: 45}}
      brush: 25

# Each colour as glyphs are drawn in it, and as it is under light.
colours:
  coat: ["#d7875f", "#a67444"]
  stripe: ["#af5f00", "#6c3c1a"]
  cream: ["#d7d7af", "#d8d2c4"]
  buff: "#bc9a70"
  inner-ear: ["#ff8787", "#b08870"]
  eye: ["#87d75f", "#749036"]
  nose: ["#ff8787", "#a46054"]

# The flesh is the quadruped's, with these changes.
body:
  barrel:
    texture: striped
    pattern-colour: stripe
    pattern-size: 0.026
    lit:
      points: [[hips, -0.126, 0, 0.212], [loin, -0.062, 0, 0.215], [body, 0.012, 0, 0.202], [chest, 0.086, 0, 0.201]]
      radius: [0.05, 0.057, 0.063, 0.058]
      width: 0.76
      pattern-size: 0.018
      underside: buff
  neck:
    lit: {points: [[chest, 0.116, 0, 0.208], [+head, -0.006, 0, -0.002]], radius: [0.05, 0.036], width: 0.92,
      pattern: stripes, pattern-colour: stripe, pattern-size: 0.018, underside: buff}
  head: {width: 1.12, lit: {points: [[+head, 0.0065, 0, 0.0065], [0.024, 0, 0.0086]], radius: [0.044, 0.038], width: 1.08}}
  mouth: {detail: lit, points: [[+head, 0.078, 0, -0.016], [0.069, 0, -0.023], [0.059, 0, -0.023], [0.055, 0, -0.022]],
    radius: 0.0011, reach: 0.025, opacity: 0.45}
  muzzle: {points: [[+head, 0.04, 0, -0.012], [0.06, 0, -0.015]], radius: [0.026, 0.017], width: 1.3, tip: cream,
    lit: {points: [[+head, 0.044, 0, 0.0076], [0.067, 0, -0.0054]], radius: [0.016, 0.0084], width: 1.05, tip: coat, underside: coat}}
  jaw: {points: [[+jaw, -0.01, 0, 0.004], [+chin, 0.004, 0, -0.01]], radius: [0.02, 0.011],
    lit: {points: [[+jaw, -0.0042, 0, 0.0108], [+chin, 0.012, 0, -0.0028]], radius: [0.021, 0.0092], width: 1.15, colour: buff, tip: cream}}
  eye-L: {points: [[+head, 0.043, 0.032, 0.012]], radius: 0.0095, lit: {points: [[+head, 0.055, 0.022, 0.0113]], radius: 0.0086,
    pupil: slit, lids: 0.6, width: 2.4, across: [0.2, 1, 0.3]}}
  nose: {points: [[+head, 0.075, 0, -0.008]], radius: 0.006, glyph: "▾",
    lit: {points: [[+head, 0.076, 0, -0.0081]], radius: 0.0043, width: 1.45}}
  ear-L: {points: [ear-L, ear-tip-L], radius: [0.033, 0.002], across: [0.8, 1, 0],
    lit: {points: [[+ear-L, 0.015, 0.0031, 0.0044], [0.019, 0.016, 0.027], [0.023, 0.027, 0.048]], radius: [0.027, 0.018, 0.0039],
    across: [1, 0.9, -0.3], width: 0.46}}
  inner-ear-L: {detail: lit, points: [[+ear-L, 0.031, 0.017, 0.016], [0.029, 0.028, 0.039]],
    radius: [0.016, 0.0059], relief: -0.8, opacity: 0.9}
  whiskers:
    form: stroke
    colour: cream
    radius: 0.0005
    parts:
      whisker-L: {points: [[+head, 0.062, 0.02, -0.016], [0.07, 0.105, -0.012]], lit: false}
      whisker1..3-L: {detail: lit, points: [[+head, 0.063, 0.016, -0.013], [0.056, 0.064, 0.002 - 0.01 n]],
        radius: 0.00012}
  tail:
    points: [dock, brush, tail, tail-tip]
    radius: [0.014, 0.015, 0.014, 0.012]
    pattern: stripes
    pattern-colour: stripe
    pattern-size: 0.03
    lit:
      points: [[hips, -0.158, 0, 0.238], [+dock, -0.036, 0, -0.007], [-0.106, -0.006, 0.006], [+brush, -0.04, -0.004, 0.002],
        [-0.08, 0.006, 0.008], [-0.104, 0.02, 0.026]]
      radius: [0.021, 0.0165, 0.016, 0.016, 0.015, 0.011]
      pattern-size: 0.028
  foreleg-L:
    lit:
      points: [[scapula-L, 0.114, 0.02, 0.198], [+elbow-L, 0.003, 0.004, -0.004], [+carpus-L, 0, 0, -0.002], [+LF, -0.005, 0, 0.013]]
      radius: [0.034, 0.0225, 0.014, 0.0125]
      width: 0.86
      pattern: stripes
      pattern-colour: stripe
      pattern-size: 0.017
      tip: "#b08454"
  hindleg-L:
    lit:
      points: [[hips, -0.13, 0.024, 0.212], [hip-L, -0.128, 0.034, 0.168], [stifle-L, -0.16, 0.029, 0.108], [+hock-L, 0.007, 0, -0.015],
        [+hind-paw-L, 0.004, 0, 0.002]]
      radius: [0.049, 0.036, 0.022, 0.0142, 0.0124]
      width: 0.8
      pattern: stripes
      pattern-colour: stripe
      pattern-size: 0.017
      tip: "#b08454"
  modelling:
    pattern: stripes
    pattern-colour: stripe
    pattern-size: 0.018
    parts:
      blade-L: ~
      withers: ~
      heel-L: ~
      brisket: {points: [[chest, 0.136, 0, 0.2], [0.112, 0, 0.176]], radius: [0.031, 0.029], colour: buff, pattern: none}
      triceps-L: {points: [[chest, 0.094, 0.012, 0.238], [0.108, 0.022, 0.2]], radius: [0.026, 0.034], width: 0.7}
  muscles:
    parts:
      jugular: ~
      hamstring-L: ~
      girth: {points: [[chest, 0.056, 0, 0.235], [0.05, 0, 0.17]], relief: -0.22}
      flank: {points: [[hips, -0.08, 0, 0.245], [-0.07, 0, 0.195]], radius: 0.022, relief: -0.2}
  haunches:
    detail: lit
    width: 0.62
    pattern: stripes
    pattern-colour: stripe
    pattern-size: 0.018
    parts:
      breeches-L: {points: [[hips, -0.146, 0.016, 0.208], [+hock-L, 0.003, 0, -0.008]], radius: [0.037, 0.011], width: 0.75, firmness: 0.2}
      flank-L: {points: [[loin, -0.066, 0.018, 0.2], [hip-L, -0.122, 0.028, 0.158]], radius: [0.034, 0.024], pattern: none, underside: buff}
      breast: {during: [sit], points: [[loin, -0.06, 0, 0.19], [chest, 0.11, 0, 0.19]], radius: [0.06, 0.048], width: 0.9, underside: cream}
      haunch-L: {during: [sit], points: [[+hip-L, -0.004, 0.022, -0.018], [0.03, 0.026, -0.062]], radius: [0.06, 0.046], firmness: 0.2}
  belly: {detail: lit, points: [[loin, -0.08, 0, 0.18], [body, 0.02, 0, 0.17]], radius: 0.026, colour: buff}
  cheek-L: {detail: lit, points: [[+head, 0.0065, 0.022, -0.0108], [0.041, 0.015, -0.0065]], radius: [0.029, 0.021], underside: buff}
  palate: {detail: lit, points: [[+head, 0.043, 0, -0.015], [+chin, 0.0092, 0, 0.0059]], radius: [0.0108, 0.0043], width: 1.5,
    colour: "#8c4c4c", outline: true}
  whisker-pad-L: {detail: lit, points: [[+head, 0.056, 0.0108, -0.013], [0.065, 0.0065, -0.014]],
    radius: [0.0108, 0.0097], colour: cream}
  tabby:
    detail: lit
    form: patch
    colour: stripe
    radius: [0.0022, 0.0046]
    opacity: 0.8
    blur: 0.6
    parts:
      brow1..2-L: {points: [[+head, 0.052, 0.009 n - 0.0045, 0.033], [0.005, 0.014 n - 0.007, 0.048], [-0.035, 0.014 n - 0.007, 0.018]],
        across: [0, 0, 1], reach: 0.014}
      cheek1..2: {points: [[+head, 0.042, 0, 0.022 - 0.014 n], [0.02, 0, 0.013 - 0.014 n],
        [-0.004, 0, 0.016 - 0.016 n]], reach: 0.066, opacity: 0.6}
      spine: {points: [[+head, 0.02, 0, 0.06], [-0.03, 0, 0.04], [chest, 0.08, 0, 0.276], [loin, -0.06, 0, 0.286], [hips, -0.17, 0, 0.274]],
        radius: 0.05, blur: 1, opacity: 0.75}
      shoulder-L: {points: [[chest, 0.13, 0.055, 0.198]], radius: 0.028, blur: 1, colour: coat, opacity: 0.5}
      spectacle-L: {points: [[+head, 0.054, 0.024, 0.0065]], radius: 0.016, colour: cream, opacity: 0.25}
  socks:
    detail: lit
    form: patch
    radius: [0.022, 0.034]
    blur: 1
    colour: cream
    parts:
      fore-sock-L: {points: [[+carpus-L, 0.01, 0, -0.034], LF]}
      hind-sock-L: {points: [[+hock-L, 0.022, 0, -0.05], LH]}
      tail-tip: {points: [[+brush, -0.108, 0.022, 0.034]], radius: 0.034, blur: 0.5}
  bib: {detail: lit, form: patch, points: [[+head, 0.03, 0, -0.04], [+neck, 0.03, 0, -0.05], [chest, 0.166, 0, 0.195]],
    radius: [0.026, 0.038, 0.02], width: 0.8, blur: 0.9, colour: cream}
  paws:
    colour: cream
    radius: [0.0122, 0.0098]
    width: 1.3
    parts:
      fore-paw-L: {points: [[+LF, -0.004, 0, 0.012], [0.013, 0, 0.009]]}
      hind-paw-L: {points: [[+LH, -0.01, 0, 0.012], [0.008, 0, 0.009]]}
      toes: {radius: 0.0014, reach: 0.02, relief: -0.6}

# Parts that it no longer has, for files that change them.
retired:
  modelling:
    parts:
      withers: {points: [[chest, fore-x - 0.55 depth, 0, height - 0.34 depth], [fore-x - 0.05 depth, 0, height - 0.24 depth]],
        radius: 0.25 depth, width: 0.8}
      blade-L: {points: [[+scapula-L, 0, -0.35 track, -0.08 depth], [+shoulder-L, -0.06 depth, -0.05 track, 0]],
        radius: [0.13 depth, 0.18 depth], width: 0.75}
      heel-L: {points: [[+hock-L, -0.3 bone, 0, 0.35 bone], [+stifle-L, -0.28 haunch, 0, 0]], radius: [0.32 bone, 0.14 haunch], width: 0.7}
  pupil-L: {detail: lit, points: [[+head, 0.0478, 0.0368, 0.0165], [0.0485, 0.0373, 0.0095]], radius: 0.0034, outline: true, finish: gloss,
    colour: ["#000000", "#0c0a08"]}
  breeches-L: {detail: lit, points: [[+hip-L, -0.008, 0, -0.02], [+hock-L, 0.002, 0, 0.008]],
    radius: [0.036, 0.012], width: 0.65, pattern: stripes, pattern-colour: stripe, pattern-size: 0.045}
  flank-L: {detail: lit, points: [[loin, -0.05, 0.016, 0.19], [+stifle-L, -0.012, -0.004, 0.008]], radius: [0.036, 0.022], width: 0.7}
