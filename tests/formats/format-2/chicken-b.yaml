format: 2
like: chicken
body: {cape: {beat: 0}, back: {beat: 0}, lancet1..5-L: {beat: 0}, ear-lobe-L: {beat: 0},
  lower-beak: {beat: 0}, comb: {parts: {front-point: {beat: 0}}}, covert1..5-L: {beat: 0},
  quills: {parts: {primaries-L: {beat: 0}}}, tail: {parts: {rectrix1..4: {beat: 0},
  hanger1..4-L: {beat: 0}}}}
