# A mammal on four paws, to be `like`. Give it a height, and whichever other sizes make it the
# animal you want; each follows from those before it. As it is, it is a plain dog.
#
# x is forward, y to its left and z up. `man 5 amble` explains every key.
format: 2
like: four-legs
about: a mammal with paws

sizes:
  height: 0.6               # at the withers
  length: height            # from the point of the shoulder to the buttock
  leg: 0.5 height           # the height of the elbow, and so of the brisket
  hip: 0.83 height          # the height of the hip joint
  hock: 0.34 hip            # and of the hock
  foot: 0.02 hip            # how far the hind paw is ahead of the hock
  depth: height - leg       # of the chest
  waist: 0.62 depth         # the depth of the flank
  haunch: 0.7 depth         # and of the rump
  breadth: 0.85             # of the trunk, as a share of its depth
  bone: 0.15 depth          # the thickness of the lower legs
  neck: 0.4 height
  neck-angle: 52            # above level
  arch: 0                   # how far the upper neck bends forward
  throat: 0.44 depth        # the neck's thickness, at the head
  head: 0.37 height         # from the poll to the nose
  head-angle: -6
  skull: 0.56 depth         # the head's thickness
  snout: 0.45 skull         # and the muzzle's
  ear: 0.7 skull
  ear-width: 0.4 skull
  ear-angle: 22             # outwards from upright; at 150 it hangs
  ear-rake: 10              # backwards from upright
  tail: 0.55 height
  tail-width: 0.18 depth
  tail-angle: -25           # above level
  curl: 35                  # how far its second half turns up

  # These follow, and only name what is used often.
  fore-x: 0.305 length
  hind-x: -0.56 length + 0.3 depth
  track: 0.26 depth breadth
  sit-angle: 84 leg / length
  ear-x: -ear sin(ear-rake)
  ear-y: ear cos(ear-rake) sin(ear-angle)
  ear-z: ear cos(ear-rake) cos(ear-angle)

joints:
  body: {at: [0, 0, (leg + 0.4 depth + hip) / 2]}
  chest: {parent: body, by: [0.09 length, 0, 0.02 depth], steer: 8}
  loin: {parent: body, by: [-0.11 length, 0, 0.06 depth], steer: -8}
  hips: {parent: loin, at: [hind-x + 0.06 depth, 0, hip]}
  neck: {parent: chest, at: [fore-x + 0.12 depth, 0, leg + 0.6 depth], tilt: neck-angle, level: true, steer: 14}
  crest: {parent: neck, by: [0.56 neck, 0, 0], tilt: neck-angle - arch, steer: 12}
  head: {parent: crest, by: [0.44 neck, 0, 0], tilt: head-angle, level: true, steer: 14}
  muzzle: {parent: head, by: [head, 0, 0]}
  jaw: {parent: head, by: [0.3 skull, 0, -0.28 skull]}
  chin: {parent: jaw, by: [head - 0.5 snout - 0.3 skull, 0, 0.28 skull - 0.45 snout]}
  ear-L: {parent: head, by: [-0.08 skull, 0.26 skull, 0.28 skull], tilt: 0, spring: 0.3, friction: 0.6}
  ear-tip-L: {parent: ear-L, by: [ear-x, ear-y, ear-z]}
  dock: {parent: hips, by: [-0.1 depth - 0.34 haunch, 0, 0.24 haunch], tilt: -tail-angle, spring: 0.3, friction: 0.65}
  brush: {parent: dock, by: [-0.5 tail, 0, 0], tilt: -tail-angle - curl, spring: 0.25}
  tail: {parent: brush, by: [-0.5 tail, 0, 0]}

  # Each joint of a leg bends the way it is bent here.
  scapula-L: {parent: chest, at: [fore-x - 0.02 depth, 0.94 track, leg + 0.84 depth]}
  shoulder-L: {parent: scapula-L, at: [fore-x + 0.26 depth, 1.06 track, leg + 0.35 depth]}
  elbow-L: {parent: shoulder-L, at: [fore-x, 1.06 track, leg]}
  carpus-L: {parent: elbow-L, at: [fore-x + 0.03 leg, 0.95 track, 0.38 leg]}
  LF: {parent: carpus-L, at: [fore-x + 0.13 leg, 0.9 track, 0]}

  hip-L: {parent: hips, at: [hind-x, track, hip]}
  stifle-L: {parent: hip-L, at: [hind-x + 0.14 hip + 0.4 foot, 1.12 track, 0.48 hip + 0.54 hock]}
  hock-L: {parent: stifle-L, at: [hind-x - 0.13 hip - 0.4 foot, track, hock]}
  hind-paw-L: {parent: hock-L, at: [hind-x - 0.13 hip + 0.6 foot, 0.95 track, 0.6 bone]}
  LH: {parent: hind-paw-L, by: [0.075 hip, 0, -0.6 bone]}

limbs: {LF: scapula-L, LH: hip-L}
feet: [LH, LF, RF, RH]

# How it carries itself in each of the gaits of four-legs, and some things to do at rest.
library:
  walk:
    pose:
      neck: {mean: neck-angle - 6, swing: -2.5, cycles: 2}
      dock.yaw: {swing: 10}
  amble:
    pose: {body.up: -0.035 h, dock: -15}
  trot:
    pose: {neck: neck-angle - 5, body.up: -0.03 h, dock: -15}
  pace:
    pose: {neck: neck-angle - 8, body.up: -0.035 h, body.roll: {swing: 3, peak: 0.4}, dock: -15}
  canter:
    pose:
      body: {swing: 6, peak: 0.12}
      body.up: -0.03 h
      loin: {mean: 2, swing: 6, peak: 0.98}
      neck: {mean: neck-angle - 10, swing: 8, peak: 0.1}
      dock: {mean: -25, swing: 10, peak: 0.2}
  gallop:
    pose:
      body: {swing: 4, peak: 0.05}
      body.up: -0.055 h
      chest: {swing: -4, peak: 0.85}
      loin: {mean: 3, swing: 12, peak: 0.88}
      neck: {mean: neck-angle - 20, swing: 7, peak: 0}
      fore.forward: -0.07 h
      ear: 20
      dock: {mean: -25, swing: -12, peak: 0.85}
  rotary-gallop:
    pose:
      body: {swing: 6, peak: 0.05}
      body.up: -0.08 h
      chest: {mean: -4, swing: -10, peak: 0.78}
      loin: {mean: 12, swing: 24, peak: 0.8}
      neck: {mean: neck-angle - 22, swing: 6, peak: 0.15}
      fore.forward: -0.04 h
      hind.forward: 0.1 h
      ear: 25
      dock: {mean: -15, swing: -18, peak: 0.75}
  half-bound:
    pose:
      body: {swing: 10, peak: 0.15}
      body.up: -0.03 h
      chest: {mean: -3, swing: -8, peak: 0.82}
      loin: {mean: 8, swing: 22, peak: 0.86}
      neck: {mean: neck-angle - 12, swing: 6, peak: 0.15}
      fore.forward: -0.05 h
      hind.forward: 0.08 h
      ear: 25
      dock: -20
  pronk:
    pose: {body.up: -0.025 h, chest: -4, loin: 7, fore.forward: -0.06 h, hind.forward: 0.13 h, dock: -60}

  stand:
    period: 8
    pose:
      body.girth: {mean: 1, swing: -0.02, cycles: 2}
      LF.forward: 0.1 h                          # staggered, so that all four legs show
      RF.forward: -0.06 h
      LH.forward: 0.12 h
      RH.forward: -0.07 h
      ear-R: {keys: {0.3: 0, 0.32: 35, 0.37: 30, 0.4: 0}}
  alert:
    like: stand
    seconds: 0.5
    pose: {neck: neck-angle + 14, head: head-angle + 8, body: 2, ear: -20, ear-R: ~, dock: -40}
  graze:
    like: stand
    seconds: 1.4
    pose:
      body: -6
      body.up: -0.05 h
      chest: -6
      neck: -38
      head: {mean: -68, swing: -3, cycles: 4}
      jaw: {mean: -5, swing: 5, cycles: 12}
      RF.forward: -0.16 h
  sit:
    from: stand
    period: 8
    seconds: 1
    pose:
      body: sit-angle
      body.sink: 0.88
      body.forward: -0.3 leg
      body.girth: {mean: 1, swing: -0.02, cycles: 2}
      loin: sit-angle / 3
      neck: neck-angle + 20
      fore.forward: -0.28 leg
      hind.forward: 0.56 leg - 0.5 foot
      dock: tail-angle - 1.33 sit-angle
  # Like a sphinx.
  lie:
    from: stand
    period: 8
    seconds: 1.4
    pose:
      body: 3
      body.sink: 1
      body.width: 1.2
      body.girth: {mean: 1, swing: -0.02, cycles: 2}
      loin: 8
      neck: neck-angle + 10
      fore.forward: leg
      fore.pitch: 50
      hind.forward: 0.4 h
      dock: tail-angle

postures: [stand]

colours:
  coat: ["#d7875f", "#a8794c"]
  inner-ear: ["#d7af87", "#d9b9a0"]
  eye: ["#ffffff", "#3a2010"]
  line: "#1c1410"
  nose: ["#ffffff", "#1e1a18"]

body:
  barrel:
    points:
      - [+hips, -0.04 depth, 0, -0.04 haunch]
      - [loin, -0.2 length, 0, 0.2 height + 0.8 hip + 0.3 haunch - 0.5 waist]
      - [body, 0.02 length, 0, 0.72 height + 0.28 hip + 0.07 haunch - 0.46 depth]
      - [chest, fore-x - 0.06 depth, 0, leg + 0.48 depth]
    radius: [0.5 haunch, 0.5 waist, 0.44 depth, 0.5 depth]
    width: breadth
    trunk: true
    underside: lighter
  neck:
    points: [[+neck, 0.06 depth, 0, 0], crest, [+head, 0, 0, -0.05 skull]]
    radius: [0.2 depth + 0.35 throat, 0.08 depth + 0.4 throat, 0.5 throat]
    width: 0.85
    underside: lighter
  head: {points: [[+head, 0.12 skull, 0, 0.04 skull]], radius: 0.5 skull, texture: pale}
  muzzle:
    points: [[+head, 0.3 skull, 0, -0.08 skull], [head - 0.45 snout, 0, -0.04 skull]]
    radius: [0.14 skull + 0.36 snout, 0.46 snout]
    texture: pale
    underside: lighter
  jaw: {points: [jaw, chin], radius: [0.19 skull, 0.22 snout], texture: pale, underside: lighter}
  eye-L: {role: eye, form: mark, points: [[+head, 0.43 skull, 0.31 skull, 0.19 skull]], radius: 0.075 skull, glyph: o,
    colour: eye, finish: gloss, pupil: round, lids: 0.5}
  nose: {role: nose, form: mark, points: [[+head, head - 0.08 snout, 0, 0.14 snout - 0.04 skull]], radius: 0.24 snout, glyph: "●",
    colour: nose, finish: satin}
  ear-L:
    role: ear
    points: [ear-L, [+ear-L, 0.4 ear-x, 0.4 ear-y, 0.4 ear-z], ear-tip-L]
    radius: [0.42 ear-width, 0.5 ear-width, 0.12 ear-width]
    across: [1, 0.8, 0]
    width: 0.45
    texture: pale
  tail:
    role: tail
    points: [dock, brush, tail]
    radius: [0.035 depth + 0.2 tail-width, 0.5 tail-width, 0.26 tail-width]
    smooth: true
  foreleg-L:
    points:
      - [+shoulder-L, -0.1 depth, -0.2 track, 0.04 depth]
      - [+elbow-L, 0.01 depth, 0, 0]
      - carpus-L
      - [+LF, -0.5 bone, 0, 0.55 bone]
      - [0.25 bone, 0, 0.5 bone]
    radius: [0.22 depth, 0.07 depth + 0.45 bone, 0.52 bone, 0.48 bone, 0.5 bone]
  hindleg-L:
    points:
      - [+hip-L, 0, -0.15 track, -0.1 haunch]
      - [+stifle-L, -0.12 haunch, 0, 0.02 haunch]
      - hock-L
      - hind-paw-L
      - [+LH, 0.1 bone, 0, 0.5 bone]
    radius: [0.42 haunch, 0.26 haunch, 0.52 bone, 0.48 bone, 0.5 bone]

  # What only light shows.
  inner-ear-L:
    detail: lit
    blur: 0.5
    form: patch
    points: [[+ear-L, 0.3 ear-x + 0.3 ear-width, 0.3 ear-y + 0.2 ear-width, 0.3 ear-z], [0.72 ear-x + 0.2 ear-width, 0.72 ear-y + 0.14 ear-width, 0.72 ear-z]]
    radius: [0.3 ear-width, 0.2 ear-width]
    colour: inner-ear
  mouth:
    detail: lit
    form: patch
    points: [[+head, head, 0, -0.04 skull - 0.24 snout], [0.75 head, 0, -0.04 skull - 0.32 snout], [0.55 head, 0, -0.04 skull - 0.3 snout]]
    radius: 0.035 snout
    reach: 0.6 snout
    colour: line
    opacity: 0.85
  # Painted on, as ridges and hollows.
  muscles:
    detail: lit
    form: patch
    parts:
      jugular: {points: [[+neck, 0.15 neck, 0, -0.16 depth], [+head, 0, 0, -0.3 skull]], radius: [0.09 depth, 0.05 depth], reach: 0.3 depth,
        relief: -0.22}
      girth: {points: [[chest, fore-x - 0.3 depth, 0, leg + 0.8 depth], [fore-x - 0.42 depth, 0, leg + 0.45 depth], [fore-x - 0.26 depth, 0, leg + 0.1 depth]],
        radius: 0.17 depth, reach: 0.6 depth, relief: -0.28}
      flank: {points: [[hips, hind-x + 0.62 haunch, 0, hip + 0.1 haunch], [hind-x + 0.62 haunch, 0, hip - 0.35 haunch]],
        radius: [0.3 haunch, 0.2 haunch], reach: 0.5 depth, relief: -0.32}
      hamstring-L: {points: [[+hip-L, -0.16 haunch, 0.2 haunch, -0.1 haunch], [+stifle-L, -0.26 haunch, 0.1 haunch, -0.05 haunch]],
        radius: 0.17 haunch, reach: 0.15 haunch, relief: -0.15}
  modelling:
    detail: lit
    parts:
      withers: {points: [[chest, fore-x - 0.55 depth, 0, height - 0.34 depth], [fore-x - 0.05 depth, 0, height - 0.24 depth]],
        radius: 0.25 depth, width: 0.8}
      brisket: {points: [[chest, fore-x + 0.3 depth, 0, leg + 0.36 depth], [fore-x, 0, leg + 0.2 depth]], radius: 0.21 depth,
        underside: lighter}
      blade-L: {points: [[+scapula-L, 0, -0.35 track, -0.08 depth], [+shoulder-L, -0.06 depth, -0.05 track, 0]],
        radius: [0.13 depth, 0.18 depth], width: 0.75}
      heel-L: {points: [[+hock-L, -0.3 bone, 0, 0.35 bone], [+stifle-L, -0.28 haunch, 0, 0]], radius: [0.32 bone, 0.14 haunch], width: 0.7}
  paws:
    role: paw
    detail: lit
    radius: [0.56 bone, 0.5 bone]
    width: 1.2
    parts:
      fore-paw-L: {points: [[+LF, -0.3 bone, 0, 0.52 bone], [0.4 bone, 0, 0.42 bone]]}
      hind-paw-L: {points: [[+LH, -0.4 bone, 0, 0.52 bone], [0.3 bone, 0, 0.42 bone]]}
      toes:
        form: patch
        radius: 0.08 bone
        width: 1
        across: [0, 0, 1]
        reach: 0.5 bone
        relief: -0.9
        parts:
          fore-toe1..3-L: {points: [[+LF, 0.3 bone, 0.36 (n - 2) bone, 0.3 bone], [bone, 0.75 (n - 2) bone, 0.3 bone]]}
          hind-toe1..3-L: {points: [[+LH, 0.2 bone, 0.36 (n - 2) bone, 0.3 bone], [0.9 bone, 0.75 (n - 2) bone, 0.3 bone]]}

# Parts that it no longer has, for files that change them.
retired:
  paws:
    parts:
      fore-toe1..3-L: {points: [[+LF, 0, 0.3 (n - 2) bone, 0.42 bone], [0.55 bone | 0.72 bone | 0.55 bone, 0.42 (n - 2) bone, 0.3 bone]]}
      hind-toe1..3-L: {points: [[+LH, -0.15 bone, 0.3 (n - 2) bone, 0.42 bone], [0.4 bone | 0.57 bone | 0.4 bone, 0.42 (n - 2) bone, 0.3 bone]]}
