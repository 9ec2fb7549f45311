format: 2
like: strider
body: {jeans: {parts: {buttock-L: {beat: 0}, roll1..4-L: {beat: 0}}},
  wear: {parts: {stitching: {parts: {fly: {beat: 0}, yoke-L: {beat: 0}}},
  pocket-cloth-L: {beat: 0}}}, trainer: {parts: {outsole-L: {beat: 0}}}}
