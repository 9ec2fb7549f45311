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

  # These shape only what light shows.
  cannon: 1.2 bone          # the thickness of the lower legs
  quarter: haunch           # the bulk of the thighs
  gambrel: 0.035 hip        # how far below its joint the hock is modelled, which keeps it clear of the rump at a gallop
  croup-z: hip + 0.45 quarter                        # the height of the croup
  back-z: 0.45 height + 0.55 croup-z - 0.05 depth    # and of the middle of the back
  keel-z: leg - 0.04 depth                           # of the breastbone
  groin-z: leg + 0.1 depth                           # and of the belly, before the thighs
  lit-hoof: hoof            # the size of a hoof
  lit-head: head            # the head's length and thicknesses under light
  lit-skull: skull
  lit-snout: snout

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
  hoof: ["#af875f", "#221c16"]

body:
  barrel:
    lit:
      points:
        - [hips, hind-x + 0.05 quarter, 0, croup-z - 0.45 quarter]
        - [loin, -0.2 length, 0, 0.5 back-z + 0.5 groin-z]
        - [body, 0.03 length, 0, 0.5 back-z + 0.5 keel-z - 0.02 depth]
        - [chest, fore-x - 0.18 depth, 0, 0.5 back-z + 0.5 keel-z - 0.02 depth]
        - [fore-x + 0.08 depth, 0, 0.47 back-z + 0.53 keel-z]
      radius: [0.41 quarter, 0.49 (back-z - groin-z), 0.47 (back-z - keel-z), 0.47 (back-z - keel-z), 0.33 (back-z - keel-z)]
      width: 0.82 breadth
  head:
    points: [[+head, 0.18 skull, 0, 0.04 skull], [0.55 head, 0, 0.04 skull], [head - 0.3 snout, 0, 0.06 skull]]
    radius: [0.5 skull, 0.18 skull + 0.32 snout, 0.48 snout]
    width: 0.9
    lit:
      points: [[+head, 0.1 lit-skull, 0, 0.08 lit-skull], [0.4 lit-skull, 0, 0.07 lit-skull],
        [0.64 lit-head, 0, 0.02 lit-skull], [lit-head - 0.36 lit-snout, 0, 0]]
      radius: [0.37 lit-skull, 0.37 lit-skull, 0.08 lit-skull + 0.28 lit-snout, 0.4 lit-snout]
  muzzle: ~
  jaw:
    points: [[+jaw, 0, 0, 0.06 skull], [+chin, 0, 0, 0.14 snout]]
    radius: [0.33 skull, 0.3 snout]
    width: 0.8
    lit:
      points: [[+jaw, 0.05 lit-skull, 0, 0.1 lit-skull], [0.6 lit-head - 0.3 lit-skull, 0, 0.22 lit-skull - 0.14 lit-snout],
        [+chin, lit-head - head + 0.5 snout - 0.42 lit-snout, 0, 0.45 snout - 0.17 lit-snout]]
      radius: [0.39 lit-skull, 0.08 lit-skull + 0.18 lit-snout, 0.25 lit-snout]
      width: 0.92
      firmness: 0.4
  brow: {detail: lit, points: [[+head, 0.48 lit-skull, 0.25 lit-skull, 0.21 lit-skull],
    [0.48 lit-skull, -0.25 lit-skull, 0.21 lit-skull]], radius: 0.16 lit-skull, firmness: 0.2}
  eye-ring: {detail: lit, form: patch, points: [[+head, 0.5 lit-skull, 0, 0.18 lit-skull]], radius: 0.22 lit-skull,
    reach: 0.5 lit-skull, blur: 0.8, colour: inner-ear, opacity: 0.6}
  tear: {detail: lit, form: patch, points: [[+head, 0.6 lit-skull, 0, 0.15 lit-skull], [0.8 lit-skull, 0, 0.08 lit-skull]],
    radius: [0.07 lit-skull, 0.03 lit-skull],
    reach: 0.5 lit-skull, blur: 0.9, colour: line, opacity: 0.55}
  # `width` draws it out only in `shaded`, where it would be too small for a cell.
  eye-L: {points: [[+head, 0.48 skull, 0.37 skull, 0.17 skull]], radius: 0.075 skull, lids: 0.5,
    lit: {points: [[+head, 0.52 lit-skull, 0.4 lit-skull, 0.18 lit-skull]], radius: 0.085 lit-skull, colour: "#24140a",
      finish: matte, width: 2.8, across: [0.3, 0.75, 0.55]}}
  mouth: {points: [[+head, lit-head + 0.05 lit-snout, 0, -0.25 lit-snout], [lit-head - 0.3 lit-snout, 0, -0.29 lit-snout],
    [lit-head - 0.75 lit-snout, 0, -0.33 lit-snout]], opacity: 0.65, blur: 0.6}
  nose:
    points: [[+head, head, 0, 0.06 skull + 0.1 snout]]
    parts:
      tip: {detail: glyphs, colour: coat}
      pad: {detail: lit, form: patch,
        points: [[+head, lit-head + 0.08 lit-snout, 0, 0], [lit-head - 0.06 lit-snout, 0, 0.22 lit-snout]],
        radius: [0.16 lit-snout, 0.16 lit-snout], reach: 0.12 lit-snout, blur: 0.2}
      nostrils: {detail: lit, form: patch,
        points: [[+head, lit-head - 0.06 lit-snout, 0, 0.05 lit-snout], [lit-head - 0.3 lit-snout, 0, 0.16 lit-snout]],
        radius: [0.1 lit-snout, 0.05 lit-snout], reach: 0.4 lit-snout, colour: line, relief: -0.6, opacity: 1}
  tail: {points: [dock, tail], radius: [0.5 tail-width, 0.32 tail-width], smooth: false,
    lit: {points: [[+dock, 0.1 depth, 0, -0.06 depth], dock, tail], radius: [0.6 tail-width, 0.5 tail-width, 0.25 tail-width]}}
  foreleg-L:
    points:
      - [+shoulder-L, -0.13 depth, -0.15 track, 0.04 depth]
      - [+elbow-L, 0.02 depth, 0, 0]
      - carpus-L
      - fore-fetlock-L
      - [+LF, -0.1 fetlock, 0, 0.4 hoof]
    radius: [0.22 depth, 0.1 depth + 0.35 bone, 0.55 bone, 0.44 bone, 0.45 bone]
    lit:
      # The elbow rides on the shoulder blade, which keeps it in the chest when the leg is raised.
      points:
        - [scapula-L, fore-x - 0.02 depth, 0.9 track, leg + 0.2 depth]
        - [+elbow-L, 0.012 leg, 0, -0.13 leg]
        - [0.022 leg, -0.07 track, -0.36 leg]
        - [+carpus-L, 0.04 cannon, 0, 0]
        - [0, 0, -0.09 leg]
        - [+LF, -0.4 fetlock, 0, 1.1 fetlock]    # on the hoof, so that the pastern keeps its slope under load
        - [-0.22 lit-hoof, 0, 0.62 lit-hoof]
      radius: [0.24 depth, 0.075 depth + 0.55 cannon, 0.58 cannon, 0.58 cannon, 0.42 cannon, 0.41 cannon, 0.37 lit-hoof]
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
      points:
        - [+hip-L, 0.05 hip, 0, -0.13 hip]
        - [+stifle-L, -0.085 hip, 0.18 track, -0.07 hip]
        - [+stifle-L, -0.185 hip, 0, 0.46 hock - 0.42 hip - 0.8 gambrel]
        - [+hock-L, 0.05 cannon, 0, -0.3 cannon - gambrel]
        - [0.01 hip, -0.04 track, -0.3 hock]
        - [+LH, -0.4 fetlock, 0, 1.1 fetlock]
        - [-0.22 lit-hoof, 0, 0.62 lit-hoof]
      radius: [0.3 quarter, 0.2 quarter, 0.72 cannon, 0.66 cannon, 0.47 cannon, 0.43 cannon, 0.37 lit-hoof]
      width: 0.76
  paws: ~
  hooves:
    role: hoof
    colour: hoof
    finish: satin
    parts:
      hoof-L: {detail: coarse, form: mark, points: [[+LF, 0, 0, 0.4 hoof], [+LH, 0, 0, 0.4 hoof]], glyph: "▄"}
      # Under light each is cloven: it runs from the tip of one toe, round the heel, to the other.
      fore-hoof-L: {detail: fine, points: [[+LF, -0.1 hoof, 0, 0.75 hoof], [0, 0, 0]], radius: [0.38 hoof, 0.56 hoof], blunt: true,
        outline: true,
        texture: solid,
        lit: {points: [[+LF, 0.12 lit-hoof, 0.19 lit-hoof, 0], [-0.2 lit-hoof, 0.07 lit-hoof, 0.6 lit-hoof], [-0.2 lit-hoof, -0.07 lit-hoof, 0.6 lit-hoof],
          [0.12 lit-hoof, -0.19 lit-hoof, 0]], radius: [0.47 lit-hoof, 0.37 lit-hoof, 0.37 lit-hoof, 0.47 lit-hoof], width: 0.66}}
      hind-hoof-L: {detail: fine, points: [[+LH, -0.1 hoof, 0, 0.75 hoof], [0, 0, 0]], radius: [0.38 hoof, 0.54 hoof], blunt: true,
        outline: true,
        texture: solid,
        lit: {points: [[+LH, 0.12 lit-hoof, 0.19 lit-hoof, 0], [-0.2 lit-hoof, 0.07 lit-hoof, 0.6 lit-hoof], [-0.2 lit-hoof, -0.07 lit-hoof, 0.6 lit-hoof],
          [0.12 lit-hoof, -0.19 lit-hoof, 0]], radius: [0.47 lit-hoof, 0.37 lit-hoof, 0.37 lit-hoof, 0.47 lit-hoof], width: 0.66}}
  muscles:
    parts:
      hamstring-L: ~
      girth: {points: [[chest, fore-x - 0.25 depth, 0, leg + 0.85 depth], [fore-x - 0.36 depth, 0, leg + 0.5 depth],
        [fore-x - 0.3 depth, 0, leg + 0.12 depth]], radius: [0.04 depth, 0.2 depth, 0.17 depth], relief: -0.15}
      flank: {points: [[loin, hind-x + 0.66 quarter, 0, hip + 0.14 quarter], [hind-x + 0.62 quarter, 0, hip - 0.25 quarter]],
        radius: [0.26 quarter, 0.16 quarter], relief: -0.24}
      shoulder: {points: [[chest, fore-x - 0.06 depth, 0, leg + 0.94 depth], [fore-x + 0.18 depth, 0, leg + 0.7 depth],
        [fore-x + 0.32 depth, 0, leg + 0.45 depth]], radius: [0.08 depth, 0.13 depth, 0.08 depth], reach: 0.35 depth, relief: -0.13}
      rib1..3: {points: [[body, (0.08 - 0.075 n) length, 0, back-z - 0.25 depth], [(0.02 - 0.075 n) length, 0, groin-z + 0.22 depth]],
        radius: [0.06 depth, 0.1 depth], reach: 0.45 depth, relief: 0.1}
      cheek: {points: [[+head, 0.3 lit-skull, 0, -0.2 lit-skull]], radius: 0.4 lit-skull, reach: 0.5 lit-skull, relief: 0.3}
      face: {points: [[+head, 0.75 lit-skull, 0, 0], [0.8 lit-head, 0, 0.05 lit-skull]], radius: [0.14 lit-skull, 0.09 lit-skull],
        reach: 0.5 lit-skull, relief: -0.1}
  modelling:
    parts:
      withers:
        points:
          - [hips, hind-x + 0.22 quarter, 0, croup-z - 0.22 depth]
          - [body, -0.06 length, 0, back-z - 0.23 depth]
          - [chest, fore-x - 0.33 depth, 0, height - 0.31 depth]
          - [+crest, -0.1 neck, 0, 0.04 depth]
        radius: [0.2 depth, 0.2 depth, 0.27 depth, 0.15 depth]
        width: 0.75
        smooth: true
      # It has the outline of both lips, so that the jaw can chew without splitting the muzzle.
      lip: {points: [[+head, 0.45 lit-head, 0, -0.17 lit-skull], [lit-head - 0.42 lit-snout, 0, -0.22 lit-snout]],
        radius: [0.2 lit-skull, 0.3 lit-snout], firmness: 0.3}
      brisket: {points: [[chest, fore-x + 0.2 depth, 0, keel-z + 0.44 depth], [fore-x - 0.12 depth, 0, keel-z + 0.2 depth]],
        radius: 0.18 depth, width: 1.3}
      blade-L: ~
      # The triceps stretches from the trunk to the forearm, wherever that is.
      shoulder-L:
        points:
          - [chest, fore-x - 0.13 depth, 0.55 track, leg + 0.72 depth]
          - [scapula-L, fore-x + 0.02 depth, 1.12 track, leg + 0.35 depth]
          - [+elbow-L, 0, 0.06 track, -0.04 leg]
        radius: [0.2 depth, 0.335 depth, 0.085 depth + 0.55 cannon]
        width: 0.54
      # The thigh's muscles stretch from the pelvis to the shank, so that they stay one mass however it folds.
      thigh-L:
        points:
          - [hips, hind-x + 0.1 quarter, 0.75 track, croup-z - 0.5 quarter]
          - [+hip-L, 0.03 hip, 0.1 track, -0.11 hip]
          - [+stifle-L, -0.07 hip, 0.22 track, -0.015 hip]
        radius: [0.4 quarter, 0.37 quarter, 0.2 quarter]
        width: 0.62
      flank-fold-L: {points: [[loin, -0.13 length, 0.65 track, groin-z + 0.3 quarter], [+stifle-L, -0.05 hip, -0.05 track, 0.03 hip]],
        radius: [0.26 quarter, 0.15 quarter], width: 0.7}
      # From the point of the hock, up the Achilles tendon and the hamstrings, to the buttock.
      heel-L:
        points:
          - [+hock-L, -0.62 cannon, 0, 0.35 cannon - gambrel]
          - [+stifle-L, -0.18 hip, 0.08 track, -0.14 hip]
          - [hips, hind-x - 0.04 quarter, 0.6 track, 0.89 hip]
          - [hind-x - 0.17 quarter, 0.35 track, hip + 0.02 quarter]
        radius: [0.36 cannon, 0.125 quarter, 0.24 quarter, 0.28 quarter]
        width: 0.7
      # Narrower than the leg, so that a joint shows in the outline and is not a ring.
      knobs:
        width: 0.7
        parts:
          hock-L: {points: [[+hock-L, -0.66 cannon, 0, 0.35 cannon - gambrel], [-0.1 cannon, 0, -1.5 cannon - gambrel]],
            radius: [0.38 cannon, 0.42 cannon]}
          knee-L: {points: [[+carpus-L, 0.12 cannon, 0, 0.05 cannon], [0.08 cannon, 0, -0.4 cannon]], radius: [0.5 cannon, 0.44 cannon]}
          fore-fetlock-L: {points: [[+LF, -0.4 fetlock - 0.16 cannon, 0, 1.04 fetlock]], radius: 0.44 cannon}
          hind-fetlock-L: {points: [[+LH, -0.4 fetlock - 0.16 cannon, 0, 1.04 fetlock]], radius: 0.46 cannon}

# Parts that it no longer has, for files that change them.
retired:
  modelling:
    parts:
      blade-L: {points: [[+scapula-L, 0, -0.35 track, -0.08 depth], [+shoulder-L, -0.06 depth, -0.05 track, 0]],
        radius: [0.13 depth, 0.18 depth],
        width: 0.75}
      belly: {points: [[body, 0.1 length, 0, 0.78 leg + 0.22 hip + 0.36 depth], [-0.04 length, 0, 0.5 leg + 0.5 hip + 0.16 depth]],
        radius: [0.45 depth, 0.42 depth], width: 1.08 breadth, trunk: true, underside: lighter}
      triceps-L: {points: [[+shoulder-L, -0.24 depth, 0.3 track, 0.14 depth], [+elbow-L, -0.05 depth, 0.14 track, 0.1 depth]],
        radius: [0.22 depth, 0.15 depth], width: 0.72}
      forearm-L: {points: [[+elbow-L, 0.035 depth, 0.02 track, -0.1 leg], [0.03 depth, -0.03 track, -0.27 leg]],
        radius: [0.085 depth + 0.45 bone, 0.025 depth + 0.5 bone], width: 0.8}
