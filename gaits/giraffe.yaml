# A giraffe, 2.9 m at the shoulder. It has no trot: it goes straight from a walk to a gallop.
#
# The walk's footfalls and speed are from Basu, Wilson and Hutchinson (2019), at second hand. That
# it runs in a rotary gallop with a foot always down, at 3.4 to 6.9 m/s, is from the abstract of
# Basu, Deacon, Hutchinson and Wilson (2019). The duties, the gallop's phases, and the strides,
# bones and poses are estimates.
#
# Lengths are metres: x forward, y to its left, z up. Angles are degrees, anticlockwise as it faces
# right. A phase is a fraction of the stride. `man 5 amble` explains every key.
format: 2
like: ungulate
about: a giraffe, which never trots
habitat: savanna
mass: 900
herd: {young-scale: 0.55}

# `amble --source ungulate` and `amble --source quadruped` show what these make of it.
sizes:
  height: 2.9
  length: 1.93
  leg: 1.8
  hip: 2.12
  hock: 1.02
  fetlock: 0.2
  breadth: 0.78
  neck: 2.11
  neck-angle: 58
  arch: -6
  head: 0.75
  head-angle: -15.5
  skull: 0.46
  snout: 0.22
  ear: 0.36
  ear-width: 0.17
  ear-angle: 58
  ear-rake: 35

  # These shape only what light shows.
  cannon: 1.3 bone
  quarter: 0.8
  gambrel: 0.02
  keel-z: 1.78
  lit-hoof: 0.92 hoof

# `spring` makes a joint trail behind the body.
joints:
  neck: {at: [0.68, 0, 2.55]}
  dock: {spring: 0.1, friction: 0.8}
  switch: {parent: dock, at: [-1.38, 0, 1.8], spring: 0.08, friction: 0.8}
  tail: {parent: switch, at: [-1.44, 0, 1.2]}

gaits:
  # The legs of one side swing almost together, and the neck sways twice a stride.
  walk:
    feet: {LH: 0, LF: 0.14, RH: 0.5, RF: 0.64}   # the phase at which each touches down
    duty: 0.7                                    # the share of the stride that it stays down
    sweep: 1.65                                  # how far it passes under the body meanwhile
    speed: 1.2                                   # m/s, at which these figures hold
    speeds: [0.4, 3.5]
    from-froude: 0                               # speed² / (g × hip height) at which it takes over
    lift: {fore: 0.28, hind: 0.22}
    crest: 0.42                                  # how far through its swing a hoof is highest
    fold: {fore: 65, hind: 45}                   # how far the pastern folds back
    bob: 0.03
    pose:
      neck: {mean: 55, swing: -3, cycles: 2, peak: 0.4}
      body.up: -0.03
      dock.yaw: {swing: 12}
  # Right hind, left hind, left fore, right fore. The hinds swing wide to pass the fores, the neck
  # pumps, and the tail curls over the back.
  gallop:
    like: walk
    feet: {LH: 0, LF: 0.3, RH: 0.84, RF: 0.5}
    duty: 0.37
    sweep: 1.95
    speed: 5.5
    speeds: [3, 7]
    from-froude: 0.55
    lift: {LF: 0.36, RF: 0.68, hind: 0.32}       # the leading fore folds higher, so the knees pass clear
    crest: {fore: 0.42, hind: 0.34}
    trail: {fore: 0.03}
    reach: {fore: 0.3}                           # how far a hoof stretches past its mark
    bob: 0.06
    pose:
      body: {mean: -2, swing: 3, peak: 0.08}
      body.up: -0.06
      loin: {mean: -2, swing: 3, peak: 0.85}
      neck: {mean: 46, swing: 7, peak: 0.9}
      head: -10
      fore.forward: 0.14
      fore.left: 0
      hind.forward: -0.2
      hind.left: 0.1
      dock: -95
      dock.yaw: 0
      switch: -40

# A posture's curves go round once in its `period`, in seconds.
postures:
  stand:
    period: 10
    pose:
      body.girth: {mean: 1, swing: -0.02, cycles: 2}
      LF.forward: 0.25                           # staggered, so that all four legs show
      RF.forward: -0.12
      LH.forward: 0.28
      RH.forward: -0.14
      ear-R: ~
      head.yaw: {keys: {0.35: 0, 0.45: -50, 0.6: -50, 0.7: 0}}
      ear-R.yaw: {keys: {0.2: 0, 0.22: 50, 0.26: 0}}
      dock: {keys: {0.76: 0, 0.8: -50, 0.86: 0}}
  # It reaches the ground only by straddling its forelegs.
  graze:
    seconds: 2.5
    pose: {body: -17, body.up: -0.33, chest: -6, neck: -40, LF.forward: 0.5, RF.forward: 0.3, fore.left: 0.75}
  kneel: {hidden: true, seconds: 1.5, pose: {body: -30, body.up: -0.6, neck: 50}}
  lie:
    from: kneel
    seconds: 1.8
    pose: {body: -7, neck: 68, hind.forward: 0.6, hind.left: 0.25, hind.up: 0.07, hind.pitch: 65, dock: -8, switch: -62}

# Each colour as glyphs are drawn in it, and as it is under light.
colours:
  coat: ["#d78700", "#b8a07c"]
  dark: ["#af5f00", "#5c371c"]
  hoof: ["#af5f00", "#2b2420"]
  face: "#a48860"
  freckle: "#8c6640"
  sock: "#a48a64"

# The flesh is the ungulate's, with these changes.
body:
  barrel: {texture: spotted, pattern: patches, pattern-colour: dark, pattern-size: 0.235, underside: ~,
    lit: {points: [[hips, -0.8, 0, 2.15], [loin, -0.37, 0, 2.19], [body, 0.06, 0, 2.23], [chest, 0.58, 0, 2.28]],
    radius: [0.34, 0.43, 0.52, 0.5],
      width: 0.7}}
  neck: {points: [neck, crest, head], radius: [0.38, 0.22, 0.16], texture: spotted, pattern: patches, pattern-colour: dark,
    pattern-size: 0.235,
    underside: ~,
    lit: {points: [[chest, 0.56, 0, 2.5], [+neck, 0.55, 0, 0.05], [+crest, 0, 0, 0.04], [+head, -0.02, 0, -0.01]],
    radius: [0.39, 0.24, 0.18, 0.135],
      width: 0.74, smooth: true}}
  head: {lit: {points: [[+head, 0, 0, 0.04], [0.15, 0, 0.05], [0.4, 0, 0], [0.6, 0, -0.03]], radius: [0.148, 0.156, 0.096, 0.076],
    colour: face, tip: "#94724c"}}
  jaw: {lit: {points: [[+jaw, -0.06, 0, 0.085], [0.22, 0, 0.058], [+chin, -0.04, 0, 0]], radius: [0.14, 0.07, 0.048], colour: coat,
    pattern: patches, pattern-colour: freckle, pattern-size: 0.09}}
  brow: {detail: lit, colour: face, points: [[+head, 0.17, 0.102, 0.1], [0.17, -0.102, 0.1]], radius: 0.076}
  ear-L: {lit: {points: [[+ear-L, -0.03, -0.025, -0.03], [-0.13, 0.1, 0.01], [-0.2, 0.19, 0.05], [-0.29, 0.29, 0.12]],
    radius: [0.042, 0.07, 0.075, 0.01], width: 0.48, across: [1, 1.1, 0], smooth: true, colour: face, tip: coat}}
  forehead: {detail: lit, form: patch, points: [[+head, 0.09, 0, 0.27], [0.55, 0, 0.085]], radius: [0.19, 0.105], blur: 0.8, colour: dark}
  eye-ring: {detail: lit, points: [[+head, 0.19, 0, 0.075]], radius: 0.1, colour: coat}
  eye-L: {lit: {points: [[+head, 0.195, 0.173, 0.08]], radius: 0.036, lids: 0.75}}
  nose: {parts: {tip: ~, nostrils: ~, pad: {points: [[+head, 0.64, 0, 0.01], [0.57, 0, 0.032]], radius: [0.02, 0.012], reach: 0.1}}}
  foreleg-L: &patched {texture: spotted, pattern: patches, pattern-colour: dark, pattern-size: 0.235, underside: ~}
  hindleg-L: *patched
  modelling:
    pattern: patches
    pattern-colour: dark
    pattern-size: 0.235
    parts:
      withers: {points: [[hips, -0.72, 0, 2.32], [body, -0.15, 0, 2.46], [chest, 0.32, 0, 2.62], [+neck, 0.6, 0, 0.1]],
        radius: [0.21, 0.26, 0.3, 0.18]}
      lip: {points: [[+head, 0.35, 0, -0.045], [0.63, 0, -0.05]], radius: [0.086, 0.058], width: 1.15, pattern: none, colour: face}
      boss: {points: [[+head, 0.2, 0, 0.155], [0.34, 0, 0.07]], radius: [0.068, 0.052], width: 0.8, pattern: none}
      shoulder-L: {points: [[chest, 0.45, 0.13, 2.55], [0.68, 0.22, 2.2], [+elbow-L, 0, 0.01, -0.06]], radius: [0.2, 0.36, 0.19]}
      brisket: {underside: ~, width: 1}
      thigh-L: {points: [[hips, -0.77, 0.16, 2.14], [hip-L, -0.72, 0.21, 1.93], [-0.62, 0.25, 1.64]], radius: [0.34, 0.32, 0.19]}
      flank-fold-L: ~
      heel-L: {points: [[+hock-L, -0.085, 0, 0.02], [+stifle-L, -0.33, -0.01, -0.22], [hip-L, -0.82, 0.2, 1.85]],
        radius: [0.05, 0.095, 0.17]}
      knobs: {width: 0.95, parts: {knee-L: {radius: [0.6 cannon, 0.52 cannon]}}}
  muscles: {parts: {rib1..3: ~, girth: {relief: -0.15}, flank: {relief: -0.15}, cheek: {points: [[+head, 0.1, 0, -0.09]], radius: 0.2}}}
  socks: {detail: lit, form: patch, radius: [0.52, 0.3], blur: 1, opacity: 0.93, colour: sock,
    parts: {fore-sock-L: {points: [[+carpus-L, 0, 0, -0.2], fore-fetlock-L, LF]},
      hind-sock-L: {points: [[+hock-L, 0, 0, -0.22], hind-fetlock-L, LH]}}}
  dust: {detail: lit, form: patch, radius: 0.34, blur: 1, opacity: 0.6, colour: freckle,
    parts: {fore-dust-L: {points: [LF]}, hind-dust-L: {points: [LH]}}}
  saddle: {detail: lit, form: patch, points: [[hips, -0.8, 0, 2.55], [chest, 0.25, 0, 2.98]], radius: 0.5, reach: 0.15, blur: 1,
    opacity: 0.5, colour: dark}
  underparts: {detail: lit, form: patch, points: [[hips, -0.5, 0, 1.62], [chest, 0.5, 0, 1.62]], radius: 0.42, reach: 0.05, blur: 1,
    opacity: 0.8, colour: coat}
  mane: {detail: fine, points: [[+neck, 0.1, 0, 0.4], [+crest, 0, 0, 0.25], [+head, -0.17, 0, 0.05]], radius: 0.07, width: 0.4,
    colour: dark,
    texture: shaggy,
    lit: {points: [[chest, 0.28, 0, 2.9], [+neck, 0.55, 0, 0.305], [+crest, 0, 0, 0.235], [+head, -0.17, 0, 0.06]],
    radius: [0.03, 0.06, 0.06, 0.045],
      smooth: true, texture: plain, colour: dark, pattern: stripes, pattern-colour: darker, pattern-size: 0.06}}
  ossicone-L: {role: antler, form: stroke, points: [[+head, 0.04, 0.1, 0.18], [-0.07, 0.16, 0.58]], radius: 0.04, colour: dark,
    lit: {role: none, form: mass, points: [[+head, 0.05, 0.065, 0.15], [0.005, 0.085, 0.26], [-0.03, 0.1, 0.34], [-0.045, 0.105, 0.375]],
      radius: [0.06, 0.037, 0.031, 0.041], colour: face, tip: hoof}}
  knob-L: {form: mark, points: [[+head, -0.08, 0.16, 0.62]], radius: 0.055, colour: hoof, lit: false}
  tail: {form: stroke, points: [dock, switch, tail], radius: [0.05, 0.02], smooth: true,
    lit: {form: mass, points: [[hips, -0.92, 0, 2.35], [dock, -1.15, 0, 2.22], [switch, -1.33, 0, 1.8], [-1.41, 0, 1.45]],
      radius: [0.1, 0.055, 0.035, 0.024], colour: freckle, tip: dark}}
  tuft: {detail: coarse, form: mark, points: [tail], glyph: "▒", colour: hoof}
  tassel: {detail: fine, points: [[+tail, 0, 0, 0.15], [0, 0, -0.08], [0, 0, -0.35]], radius: [0.03, 0.075, 0.015], texture: shaggy,
    colour: hoof,
    lit: {role: tail, points: [[switch, -1.415, 0, 1.5], [-1.43, 0, 1.3], [-1.44, 0, 1.1]], radius: [0.025, 0.05, 0.015], fringe: 0.42}}
  inner-ear-L: {detail: lit, points: [[+ear-L, -0.107, 0.14, 0.013], [-0.205, 0.243, 0.068]],
    radius: [0.051, 0.04], colour: dark, opacity: 0.75, relief: -0.6}
  tear: {points: [[+head, 0.24, 0, 0.06], [0.32, 0, 0.03]], opacity: 0.3}
  mouth: {points: [[+head, 0.695, 0, -0.083], [0.58, 0, -0.087], [0.47, 0, -0.07]]}

# Parts that it no longer has, for files that change them.
retired:
  modelling:
    parts:
      flank-fold-L: {points: [[loin, -0.14 length, 0.75 track, back-z - 0.72 waist], [+hip-L, 0.11 hip, 0.05 track, -0.24 hip]],
        radius: [0.24 quarter, 0.14 quarter], width: 0.6}
