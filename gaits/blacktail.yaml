# A black-tailed buck, 1 m at the shoulder. Each antler forks, and each branch forks again.
# Lengths are in the bull elk's metres, before `scale`. Proportions are estimates.
format: 2
like: doe
about: a black-tailed buck
scale: 0.66

sizes: {leg: 0.86, waist: 0.47, ear-width: 0.14, ear-angle: 66, ear-rake: 38}

colours:
  coat: ["#af875f", "#7c6248"]
  face: ["#af875f", "#786652"]
  shank: ["#af875f", "#5e4630"]
  back: "#40342a"
  tail: ["#606060", "#221d1a"]

body:
  neck: {radius: [0.23, 0.15, 0.115], lit: {radius: [0.24, 0.15, 0.11]}}
  tail: {colour: tail, lit: {tip: tail}}
  antlers:
    role: antler
    form: stroke
    radius: [0.028, 0.006]
    smooth: true
    colour: antler
    tip: "#efe6d2"
    finish: satin
    lit: {radius: [0.021, 0.005]}
    parts:
      beam-L: {points: [[head, 1.03, 0.07, 1.84], [1.0, 0.2, 2.08], [1.2, 0.3, 2.22], [1.38, 0.26, 2.3], [1.46, 0.18, 2.46]],
        radius: [0.04, 0.034, 0.028, 0.018, 0.005], lit: {radius: [0.03, 0.025, 0.021, 0.015, 0.005]}}
      front-fork-L: {points: [[head, 1.2, 0.3, 2.22], [1.23, 0.31, 2.36], [1.19, 0.25, 2.5]]}
      back-branch-L: {points: [[head, 1.0, 0.2, 2.08], [0.88, 0.38, 2.26], [0.75, 0.48, 2.36], [0.72, 0.48, 2.52]]}
      back-fork-L: {points: [[head, 0.88, 0.38, 2.26], [0.95, 0.4, 2.39], [0.96, 0.34, 2.53]]}
