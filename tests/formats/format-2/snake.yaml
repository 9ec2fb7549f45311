format: 2
like: snake
body: {trunk: {parts: {front: {beat: 0}, middle: {beat: 0}, back: {beat: 0}}}, head: {beat: 0}, eye-L: {beat: 0},
  mask-L: {beat: 0}, tongue-L: {beat: 0}}
