# A black-tailed buck, 1 m at the shoulder. Each antler forks, and each branch forks again.
# Lengths are in the bull elk's metres, before `scale`. Proportions are estimates.
format: 2
like: doe
about: a black-tailed buck
scale: 0.66

sizes: {leg: 0.86, waist: 0.47, ear-width: 0.14, ear-angle: 66, ear-rake: 38,
  cannon: 1.42 bone, quarter: 1.07 haunch, withers-rise: 0.02, pinna: 1.3 ear-width, pinna-y: 1.2 ear-y, pinna-z: 1.7 ear-z}

colours:
  coat: ["#af875f", "#7c6246"]
  face: ["#af875f", "#7c644a"]
  shank: ["#af875f", "#403022"]
  knee: "#57422e"
  russet: "#5c452e"
  back: "#28201a"
  tail: ["#606060", "#221d1a"]

body:
  neck: {radius: [0.23, 0.15, 0.115], lit: {radius: [0.27, 0.18, 0.122]}}
  tail: {colour: tail, lit: {colour: rump, radius: [0.07, 0.045, 0.05, 0.04, 0.012]}}
  tail-end: {detail: lit, form: patch, points: [[+dock, -0.1, 0, 0.09], [-0.27, 0, 0.02]], radius: [0.09, 0.095], blur: 0.6, colour: tail}
  antlers:
    role: antler
    form: stroke
    radius: [0.028, 0.006]
    smooth: true
    colour: antler
    tip: "#ddd0b4"
    finish: satin
    pattern: wrinkles
    pattern-size: 0.03
    lit: {radius: [0.021, 0.005]}
    parts:
      beam-L: {points: [[head, 1.03, 0.07, 1.84], [1.0, 0.2, 2.08], [1.2, 0.3, 2.22], [1.38, 0.26, 2.3], [1.46, 0.18, 2.46]],
        radius: [0.04, 0.034, 0.028, 0.018, 0.005],
        lit: {points: [[head, 1.02, 0.06, 1.81], [0.99, 0.14, 1.96], [1.03, 0.24, 2.07], [1.16, 0.3, 2.15], [1.29, 0.28, 2.22], [1.36, 0.22, 2.34]],
          radius: [0.036, 0.027, 0.025, 0.021, 0.015, 0.004]}}
      front-fork-L: {points: [[head, 1.2, 0.3, 2.22], [1.23, 0.31, 2.36], [1.19, 0.25, 2.5]],
        lit: {points: [[head, 1.15, 0.3, 2.15], [1.18, 0.31, 2.27], [1.16, 0.27, 2.39]], radius: [0.017, 0.013, 0.004]}}
      back-branch-L: {points: [[head, 1.0, 0.2, 2.08], [0.88, 0.38, 2.26], [0.75, 0.48, 2.36], [0.72, 0.48, 2.52]],
        lit: {points: [[head, 1.01, 0.21, 2.04], [0.94, 0.3, 2.14], [0.89, 0.35, 2.23], [0.82, 0.38, 2.32], [0.8, 0.36, 2.45]],
          radius: [0.024, 0.021, 0.019, 0.014, 0.004]}}
      back-fork-L: {points: [[head, 0.88, 0.38, 2.26], [0.95, 0.4, 2.39], [0.96, 0.34, 2.53]],
        lit: {points: [[head, 0.89, 0.35, 2.23], [0.96, 0.36, 2.33], [0.98, 0.32, 2.45]], radius: [0.016, 0.012, 0.004]}}
