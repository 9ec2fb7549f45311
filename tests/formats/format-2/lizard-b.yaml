format: 2
like: lizard
body: {skin: {parts: {skull: {parts: {jowl-L: {beat: 0}, orbit-L: {beat: 0}}}}},
  markings: {parts: {ruff: {beat: 0}, collar1..2-L: {beat: 0}, spine: {beat: 0}, flank-L: {beat: 0},
  nostril-L: {beat: 0}, ear-L: {beat: 0}}}, digits: {parts: {palm-L: {beat: 0}, sole-L: {beat: 0}}}}
