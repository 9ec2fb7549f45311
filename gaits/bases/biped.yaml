# An upright biped with arms, to be `like`. Give it a height, and whichever other sizes make it
# the figure you want; each follows from those before it. The proportions are the usual ones for
# a person, but for the head, which is larger than life.
#
# x is forward, y to its left and z up. `man 5 amble` explains every key.
format: 2
like: two-legs
about: an upright biped

sizes:
  height: 1.75
  hip: 0.5314 height                 # the height of the hip joint
  head: 0.15 height                  # its thickness
  back: height - hip - 1.067 head    # from the hip to the neck
  shoulders: 0.74 back               # their width
  girth: 0.53 back                   # the depth of the chest
  belly: 0.83 girth
  arm: 1.13 back
  bone: 0.045 height                 # the thickness of the ankle
  foot: 0.172 hip                    # from the ankle to the ball

joints:
  pelvis: {at: [0, 0, hip + 0.037 back]}
  waist: {parent: pelvis, at: [0, 0, hip + 0.24 back], steer: 8}
  chest: {parent: waist, at: [0, 0, hip + 0.685 back], steer: 8}
  neck: {parent: chest, at: [0, 0, hip + back]}
  head: {parent: neck, by: [0.057 head, 0, 0.686 head], level: true, steer: 25}
  nose: {parent: head, by: [0.514 head, 0, 0]}

  shoulder-L: {parent: chest, at: [0, 0.5 shoulders, hip + 0.89 back]}
  elbow-L: {parent: shoulder-L, by: [-0.033 arm, 0.049 arm, -0.508 arm]}
  hand-L: {parent: elbow-L, by: [0.082 arm, 0.016 arm, -0.492 arm]}

  # L is the ball of the foot, which stays planted while the ankle rolls over it. The flesh rides
  # on the sole, which can tip up to land heel first.
  hip-L: {parent: pelvis, at: [0, 0.225 shoulders, hip]}
  knee-L: {parent: hip-L, by: [0.0323 hip, 0, -0.4602 hip]}
  ankle-L: {parent: knee-L, by: [-0.043 hip, 0, -0.4591 hip]}
  L: {parent: ankle-L, at: [foot - 0.0108 hip, 0.225 shoulders, 0]}
  sole-L: {parent: ankle-L, by: [0.0108 hip, 0, 0]}

# The arms swing by their angles, so are not limbs.
limbs: {L: hip-L}

# How it carries itself in each of the gaits of two-legs. A name without its -L stands for both
# sides, and `lag` delays the right one.
library:
  walk:
    sweep: 0.93 h
    lift: 0.065 h
    crest: 0.3
    fold: 10
    pose:
      pelvis.yaw: {swing: -5}
      chest.yaw: {swing: 10}
      waist: -2
      pelvis.forward: 0.15 h   # a foot pushes off further behind than it lands ahead
      feet.pitch: {keys: {0.3: 0, 0.47: 13, 0.64: -16, 0.8: -8, 0.92: 0}, lag: 0.5}
      sole: {keys: {0: 22, 0.1: 0, 0.8: 0}, lag: 0.5}   # heel first
      shoulder: {mean: -3, swing: -24, lag: 0.5}
      elbow: {mean: 18, swing: -14, peak: 0.04, lag: 0.5}
  run:
    sweep: 0.914 h
    crest: 0.4
    trail: 0.172 h
    fold: 35
    pose:
      pelvis: -7
      pelvis.yaw: {swing: -5}
      pelvis.up: -0.0215 h
      pelvis.forward: 0.183 h
      waist: -6
      chest.yaw: {swing: 14, peak: 0.9}
      feet.pitch: {keys: {0.1: 0, 0.28: -8, 0.5: -22, 0.85: 0}, lag: 0.5}
      sole: {keys: {0: 8, 0.06: 0, 0.8: 0}, lag: 0.5}
      shoulder: {mean: -2, swing: -48, peak: 0.93, lag: 0.5}
      elbow: {mean: 85, swing: -14, peak: 0.93, lag: 0.5}
  hop:
    fold: 25
    pose: {pelvis: -8, pelvis.up: -0.05 h, pelvis.forward: 0.1 h, shoulder: {mean: 5, swing: 30, peak: 0.55}, elbow: 60}
  skip:
    fold: 25
    pose: {pelvis: -5, pelvis.up: -0.03 h, pelvis.forward: 0.12 h, shoulder: {swing: -30, lag: 0.5}, elbow: 55}
  stand:
    period: 9
    pose:
      pelvis.girth: {mean: 1, swing: -0.02, cycles: 2}
      pelvis.yaw: -20
      chest.yaw: -20
      head.yaw: {keys: {0.45: 35, 0.52: -45, 0.68: -45, 0.75: 35}}
      shoulder.roll: 9
      elbow: 12
      L.forward: 0.183 h
      L.yaw: 5
      R.forward: -0.108 h
      R.yaw: -25

postures: [stand]

colours:
  coat: ["#e0a070", "#d9a27c"]
  eye: ["#ffffff", "#38241a"]
  lips: "#8c483c"

body:
  trunk:
    points: [[+pelvis, 0, 0, 0.18 back], [+chest, 0.02 girth, 0, 0]]
    radius: [0.5 belly, 0.5 girth]
    width: 0.92 shoulders / girth
    trunk: true
  seat: {points: [[+pelvis, -0.05 belly, 0, -0.055 back]], radius: 0.5 belly, width: 1.35}
  neck:
    points: [[+neck, -0.02 head, 0, -0.1 head], head]
    radius: 0.19 head
    texture: pale
    lit: {points: [[+neck, 0.03 head, 0, -0.2 head], [+head, 0.15 head, 0, -0.25 head]]}
  # Under light the head is carried ahead of its joint, as a neck slopes.
  head:
    points: [head, [+head, 0.09 head, 0, -0.2 head]]
    radius: [0.5 head, 0.37 head]
    width: 0.88
    texture: pale
    lit:
      points: [[+head, 0.216 head, 0, -0.085 head], [0.275 head, 0, -0.27 head], [0.395 head, 0, -0.425 head]]
      radius: [0.38 head, 0.315 head, 0.185 head]
      width: 0.9
      firmness: 0.6
  eye-L:
    role: eye
    form: mark
    points: [[+head, 0.27 head, 0.2 head, 0.03 head]]
    radius: 0.042 head
    glyph: o
    colour: eye
    finish: gloss
    lit: {points: [[+head, 0.55 head, 0.135 head, -0.19 head]], radius: 0.056 head, pupil: round, lids: 1, tip: "#b0a094"}
  arm-L:
    points: [[+shoulder-L, 0, 0, -0.05 arm], elbow-L, hand-L]
    radius: [0.64 bone, 0.5 bone, 0.34 bone]
    outline: true
    texture: pale
    lit:
      points: [[+chest, 0, 0.36 shoulders, 0.12 back], [-0.01 arm, 0.02 arm, -0.29 arm], elbow-L, [+elbow-L, 0.03 arm, 0, -0.12 arm],
        [+hand-L, 0, 0, 0.05 arm]]
      radius: [0.64 bone, 0.65 bone, 0.49 bone, 0.57 bone, 0.34 bone]
      outline: false
      firmness: 0.7
  leg-L:
    points: [hip-L, knee-L, [+ankle-L, 0, 0, 0.07 hip]]
    radius: [0.4 belly, 0.8 bone, 0.54 bone]
  foot-L:
    points: [[+sole-L, -0.2 foot, 0, 0.66 bone - 0.0807 hip], [1.1 foot, 0, 0.44 bone - 0.0807 hip]]
    radius: [0.66 bone, 0.44 bone]
    texture: solid
    parts: {foot-L: {detail: any}, caricature-L: {detail: glyphs, radius: [0.8 bone, 0.62 bone]}}

  # In glyphs, a head and arms must be larger than life to keep their outlines.
  caricature:
    detail: glyphs
    texture: pale
    parts:
      skull: {points: [[+head, 0, 0, 0.1 head]], radius: 0.55 head, width: 0.88}
      nose: {points: [[+head, 0.3 head, 0, -0.08 head], [0.5 head, 0, -0.12 head]], radius: [0.2 head, 0.16 head]}
      mouth: {form: mark, points: [[+head, 0.3 head, 0, -0.33 head]], glyph: "-"}
      limb-L: {points: [[+shoulder-L, 0, 0, -0.05 arm], elbow-L, hand-L], radius: [0.66 bone, 0.58 bone, 0.5 bone], outline: true}

  # What only light shows.
  face:
    detail: lit
    parts:
      nose: {points: [[+head, 0.556 head, 0, -0.17 head], [0.625 head, 0, -0.29 head]], radius: [0.034 head, 0.056 head]}
      nostrils: {points: [[+head, 0.585 head, -0.046 head, -0.315 head], [0.585 head, 0.046 head, -0.315 head]], radius: 0.042 head}
      ear-L:
        role: ear
        points: [[+head, 0.156 head, 0.335 head, -0.214 head], [0.196 head, 0.3 head, -0.309 head]]
        radius: [0.075 head, 0.045 head]
        across: [0.4, 1, 0]
        width: 0.45
        outline: true
      jaw-L: {points: [[+head, 0.26 head, 0.125 head, -0.39 head], [0.48 head, 0.02 head, -0.525 head]],
        radius: [0.13 head, 0.085 head]}
      features:
        form: patch
        parts:
          socket-L: {points: [[+head, 0.541 head, 0.14 head, -0.164 head]], radius: 0.14 head, relief: -0.16, blur: 1, opacity: 0.3,
            colour: lips}
          concha-L: {points: [[+head, 0.181 head, 0.35 head, -0.234 head]], radius: 0.055 head, relief: -0.6, blur: 1, opacity: 0.6,
            colour: lips}
          cheek-L: {points: [[+head, 0.5 head, 0.19 head, -0.32 head]], radius: 0.16 head, relief: 0.25, blur: 1, opacity: 0.3, colour: lips}
          mouth-L:
            points: [[+head, 0.575 head, 0, -0.432 head], [0.56 head, 0.06 head, -0.428 head], [0.53 head, 0.12 head, -0.396 head]]
            radius: [0.029 head, 0.023 head, 0.007 head]
            across: [1, 0, 0]
            reach: 0.05 head
            colour: lips
          brow-L:
            points: [[+head, 0.58 head, 0.07 head, -0.094 head], [0.55 head, 0.16 head, -0.083 head], [0.48 head, 0.24 head, -0.122 head]]
            radius: [0.021 head, 0.021 head, 0.009 head]
            across: [1, 0.5, 0]
            reach: 0.04 head
            smooth: true
            colour: eye
      # A hand at ease, its fingers curled into a loose fist.
      palm-L: {points: [[+hand-L, 0, 0, 0.04 arm], [0.012 arm, 0.003 arm, -0.045 arm]], radius: [0.34 bone, 0.5 bone], width: 0.62}
      thumb-L:
        points: [[+hand-L, 0.025 arm, -0.012 arm, 0.015 arm], [0.066 arm, -0.032 arm, -0.035 arm], [0.068 arm, -0.046 arm, -0.09 arm]]
        radius: [0.21 bone, 0.12 bone]
      finger1..4-L:
        points:
          - [+hand-L, 0.027 (n - 2) arm, 0.006 arm, -0.08 arm]
          - [0.028 (n - 2) arm, -0.034 arm | -0.028 arm | -0.02 arm | -0.01 arm, -0.118 arm | -0.134 arm | -0.144 arm | -0.144 arm]
          - [0.026 (n - 2) arm, -0.072 arm | -0.072 arm | -0.068 arm | -0.056 arm, -0.1 arm | -0.12 arm | -0.14 arm | -0.16 arm]
        radius: [0.17 bone, 0.12 bone]
        firmness: 0.6
  calf-L: {detail: lit, points: [[+knee-L, -0.02 hip, 0, -0.1 hip], [-0.035 hip, 0, -0.26 hip]], radius: [0.76 bone, 0.6 bone]}

# Parts that it no longer has, for files that change them.
retired:
  face:
    parts:
      chin: {points: [[+head, 0.27 head, 0, -0.43 head]], radius: 0.14 head}
      mouth-L: {form: patch, points: [[+head, 0.45 head, 0, -0.29 head], [0.41 head, 0.12 head, -0.275 head]], radius: 0.022 head,
        colour: lips}
      brow-L: {form: patch, points: [[+head, 0.48 head, 0.08 head, 0.11 head], [0.41 head, 0.27 head, 0.11 head]], radius: 0.025 head,
        colour: eye}
      forearm-L: {points: [[+elbow-L, 0.01 arm, 0, -0.1 arm], hand-L], radius: [0.56 bone, 0.36 bone]}
