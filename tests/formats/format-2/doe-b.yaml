format: 2
like: doe
body: {shading: {parts: {belly: {beat: 0}, tail-top: {beat: 0}, inner-thigh-L: {beat: 0},
  inner-arm-L: {beat: 0}, flank: {beat: 0}}}, muscles: {parts: {hamstring-L: {beat: 0}}}}
