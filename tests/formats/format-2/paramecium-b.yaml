format: 2
like: paramecium
body: {organs: {parts: {lip1..2: {beat: 0}, oral-cilia1..22: {beat: 0}, new-food: {beat: 0},
  spent-food1..3: {beat: 0}}}}
