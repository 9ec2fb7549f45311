# A mammal on four hooves, to be `like`: a quadruped on tiptoe, with a fetlock in each leg, a long
# face and a short tail. As it is, it is a plain antelope.
format: 2
like: quadruped
about: a mammal with hooves

sizes:
  height: 1
  length: 0.95 height
  leg: 0.57 height
  hip: 0.815 height
  hock: 0.45 hip
  fetlock: 0.092 height     # its height
  waist: 0.74 depth
  haunch: 0.82 depth
  bone: 0.1 depth
  hoof: 1.5 bone            # its width
  neck: 0.53 height
  neck-angle: 48
  throat: 0.34 depth
  head: 0.32 height
  head-angle: -24
  skull: 0.44 depth
  snout: 0.56 skull
  ear: 1.1 skull
  ear-angle: 50
  ear-rake: 25
  tail: 0.16 height
  tail-width: 0.13 depth
  tail-angle: -55
  hind-x: -0.39 length

joints:
  chest: {steer: 7}
  loin: {steer: -7}
  dock: {spring: 0.15, friction: 0.75}
  brush: ~
  tail: {parent: dock, by: [-tail, 0, 0]}

  carpus-L: {at: [fore-x + 0.027 leg, 0.97 track, 0.54 leg]}
  fore-fetlock-L: {parent: carpus-L, at: [fore-x + 0.012 leg, 0.9 track, fetlock]}
  LF: {parent: fore-fetlock-L, by: [0.45 fetlock, 0, -fetlock]}

  stifle-L: {at: [hind-x + 0.135 hip, 1.12 track, 0.48 hip + 0.54 hock]}
  hock-L: {at: [hind-x - 0.1 hip, track, hock]}
  hind-paw-L: ~
  hind-fetlock-L: {parent: hock-L, at: [hind-x - 0.07 hip, 0.9 track, fetlock]}
  LH: {parent: hind-fetlock-L, by: [0.45 fetlock, 0, -fetlock]}

library:
  sit: ~
  # It goes down on its knees, and its hind end follows.
  kneel:
    from: stand
    seconds: 1
    pose: {body: -22, body.up: -0.25 h, neck: neck-angle - 20, fore.up: 0.05 h, fore.forward: -0.36 length, fore.pitch: -85}
  # With its legs folded under it.
  lie:
    pose:
      body: 0
      body.forward: -0.16 length
      body.width: 1.28
      loin: 0
      neck: neck-angle - 8
      fore.up: 0.04 h
      fore.forward: -0.385 length
      fore.pitch: -85
      hind.forward: 0
      hind.pitch: 55
      dock: 0

colours:
  hoof: ["#af875f", "#2b2420"]

body:
  barrel:
    lit:
      points:
        - [+hips, -0.02 depth, 0, 0.04 haunch]
        - [loin, -0.19 length, 0, 0.2 height + 0.8 hip + 0.3 haunch - 0.52 waist]
        - [body, 0.02 length, 0, 0.72 height + 0.28 hip + 0.07 haunch - 0.51 depth]
        - [chest, fore-x - 0.1 depth, 0, leg + 0.47 depth]
      radius: [0.41 haunch, 0.51 waist, 0.48 depth, 0.45 depth]
      width: 0.92 breadth
  head:
    points: [[+head, 0.18 skull, 0, 0.04 skull], [0.55 head, 0, 0.04 skull], [head - 0.3 snout, 0, 0.06 skull]]
    radius: [0.5 skull, 0.18 skull + 0.32 snout, 0.48 snout]
    width: 0.9
    lit:
      points: [[+head, 0.1 skull, 0, 0.08 skull], [0.42 skull, 0, 0.1 skull], [0.68 head, 0, 0.07 skull], [head - 0.3 snout, 0, 0.05 skull]]
      radius: [0.42 skull, 0.39 skull, 0.17 skull + 0.17 snout, 0.44 snout]
  muzzle: ~
  jaw:
    points: [[+jaw, 0, 0, 0.06 skull], [+chin, 0, 0, 0.14 snout]]
    radius: [0.33 skull, 0.3 snout]
    width: 0.8
    lit:
      points: [[+jaw, 0.02 skull, 0, 0.12 skull], [0.62 head - 0.3 skull, 0, 0.3 skull - 0.3 snout], [+chin, 0.14 snout, 0, 0.18 snout]]
      radius: [0.37 skull, 0.1 skull + 0.14 snout, 0.25 snout]
      width: 0.9
      firmness: 0.1
  brow: {detail: lit, points: [[+head, 0.44 skull, 0.24 skull, 0.24 skull], [0.44 skull, -0.24 skull, 0.24 skull]], radius: 0.18 skull}
  tear: {detail: lit, form: patch, points: [[+head, 0.47 skull, 0, 0.18 skull], [0.76 skull, 0, 0.08 skull]], radius: [0.14 skull, 0.035 skull],
    reach: 0.5 skull, blur: 0.7, colour: line, opacity: 0.6}
  eye-L: {points: [[+head, 0.48 skull, 0.37 skull, 0.17 skull]], radius: 0.075 skull, lids: 0.65}
  mouth: {points: [[+head, head + 0.1 snout, 0, -0.16 snout], [head - 0.25 snout, 0, -0.22 snout], [head - 0.7 snout, 0, -0.25 snout]], opacity: 0.6, blur: 0.6}
  nose:
    points: [[+head, head, 0, 0.06 skull + 0.1 snout]]
    parts:
      tip: {detail: glyphs, colour: coat}
      pad: {detail: lit, form: patch, points: [[+head, head + 0.08 snout, 0, 0.05 skull + 0.08 snout], [head - 0.2 snout, 0, 0.05 skull + 0.26 snout]],
        radius: [0.22 snout, 0.12 snout], reach: 0.25 snout, blur: 0.3}
  tail: {points: [dock, tail], radius: [0.5 tail-width, 0.32 tail-width], smooth: false}
  foreleg-L:
    points:
      - [+shoulder-L, -0.13 depth, -0.15 track, 0.04 depth]
      - [+elbow-L, 0.02 depth, 0, 0]
      - carpus-L
      - fore-fetlock-L
      - [+LF, -0.1 fetlock, 0, 0.4 hoof]
    radius: [0.22 depth, 0.1 depth + 0.35 bone, 0.55 bone, 0.44 bone, 0.45 bone]
    lit:
      points:
        - [chest, fore-x + 0.11 depth, 0.9 track, leg + 0.36 depth]
        - [+elbow-L, 0.02 depth, 0, -0.04 leg]
        - [+carpus-L, 0, 0, 0.04 leg]
        - fore-fetlock-L
        - [+LF, -0.42 hoof, 0, 0.6 hoof]
      radius: [0.23 depth, 0.1 depth + 0.5 bone, 0.58 bone, 0.47 bone, 0.36 hoof]
      width: 0.82
  hindleg-L:
    points:
      - [+hip-L, 0, -0.15 track, -0.05 haunch]
      - [+stifle-L, -0.15 haunch, 0, 0.04 haunch]
      - hock-L
      - hind-fetlock-L
      - [+LH, -0.1 fetlock, 0, 0.4 hoof]
    radius: [0.38 haunch, 0.28 haunch, 0.6 bone, 0.44 bone, 0.45 bone]
    lit:
      points: [[+hip-L, 0, -0.15 track, -0.05 haunch], [0.085 hip, 0, -0.25 hip], hock-L, hind-fetlock-L, [+LH, -0.42 hoof, 0, 0.6 hoof]]
      radius: [0.39 haunch, 0.29 haunch, 0.66 bone, 0.5 bone, 0.36 hoof]
      width: 0.8
  paws: ~
  hooves:
    role: hoof
    colour: hoof
    finish: satin
    parts:
      hoof-L: {detail: coarse, form: mark, points: [[+LF, 0, 0, 0.4 hoof], [+LH, 0, 0, 0.4 hoof]], glyph: "▄"}
      fore-hoof-L: {detail: fine, points: [[+LF, -0.1 hoof, 0, 0.75 hoof], [0, 0, 0]], radius: [0.38 hoof, 0.56 hoof], blunt: true, outline: true, texture: solid,
        lit: {points: [[+LF, -0.38 hoof, 0, 0.56 hoof], [-0.12 hoof, 0, 0]], radius: [0.37 hoof, 0.52 hoof]}}
      hind-hoof-L: {detail: fine, points: [[+LH, -0.1 hoof, 0, 0.75 hoof], [0, 0, 0]], radius: [0.38 hoof, 0.54 hoof], blunt: true, outline: true, texture: solid,
        lit: {points: [[+LH, -0.38 hoof, 0, 0.56 hoof], [-0.14 hoof, 0, 0]], radius: [0.37 hoof, 0.5 hoof]}}
  muscles:
    parts:
      hamstring-L: ~
      girth: {relief: -0.16}
      flank: {relief: -0.12}
      cheek: {points: [[+head, 0.3 skull, 0, -0.2 skull]], radius: 0.4 skull, reach: 0.5 skull, relief: 0.3}
      face: {points: [[+head, 0.75 skull, 0, 0], [0.8 head, 0, 0.05 skull]], radius: [0.14 skull, 0.09 skull], reach: 0.5 skull, relief: -0.1}
  modelling:
    parts:
      withers: {points: [[chest, fore-x - 0.55 depth, 0, height - 0.31 depth], [fore-x, 0, height - 0.23 depth]], width: 0.7}
      brisket: {points: [[chest, fore-x + 0.245 depth, 0, leg + 0.37 depth], [fore-x, 0, leg + 0.2 depth]], radius: 0.19 depth}
      blade-L: ~
      shoulder-L:
        points: [[chest, fore-x - 0.08 depth, 0.6 track, leg + 0.82 depth], [fore-x + 0.03 depth, track, leg + 0.38 depth], [+elbow-L, -0.02 depth, 0, 0.04 depth]]
        radius: [0.15 depth, 0.27 depth, 0.14 depth]
        width: 0.6
        firmness: 0.2
      thigh-L: {points: [[+hips, 0.25 haunch, 0.8 track, 0.08 haunch], [+hip-L, 0.11 hip, 0.1 track, -0.23 hip]], radius: [0.27 haunch, 0.23 haunch], width: 0.7}
      heel-L:
        points: [[+hock-L, -0.6 bone, 0, 0.7 bone], [+hips, -0.06 haunch, 0.95 track, -0.19 hip], [-0.17 haunch, 0.6 track, -0.05 haunch]]
        radius: [0.42 bone, 0.21 haunch, 0.28 haunch]
        width: 0.8
      knobs:
        parts:
          hock-L: {points: [[+hock-L, -0.1 bone, 0, 0.2 bone], [0, 0, -0.8 bone]], radius: [0.8 bone, 0.58 bone], width: 0.8}
          knee-L: {points: [carpus-L], radius: 0.68 bone}
          fore-fetlock-L: {points: [fore-fetlock-L], radius: 0.56 bone}
          hind-fetlock-L: {points: [hind-fetlock-L], radius: 0.56 bone}

# Parts that it no longer has, for files that change them.
retired:
  modelling:
    parts:
      blade-L: {points: [[+scapula-L, 0, -0.35 track, -0.08 depth], [+shoulder-L, -0.06 depth, -0.05 track, 0]], radius: [0.13 depth, 0.18 depth], width: 0.75}
      belly: {points: [[body, 0.1 length, 0, 0.78 leg + 0.22 hip + 0.36 depth], [-0.04 length, 0, 0.5 leg + 0.5 hip + 0.16 depth]], radius: [0.45 depth, 0.42 depth], width: 1.08 breadth, trunk: true, underside: lighter}
      triceps-L: {points: [[+shoulder-L, -0.24 depth, 0.3 track, 0.14 depth], [+elbow-L, -0.05 depth, 0.14 track, 0.1 depth]], radius: [0.22 depth, 0.15 depth], width: 0.72}
      forearm-L: {points: [[+elbow-L, 0.035 depth, 0.02 track, -0.1 leg], [0.03 depth, -0.03 track, -0.27 leg]], radius: [0.085 depth + 0.45 bone, 0.025 depth + 0.5 bone], width: 0.8}
