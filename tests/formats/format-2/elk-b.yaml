format: 2
like: elk
body: {shading: {parts: {cape: {beat: 0}, spine: {beat: 0}, belly: {beat: 0}, gaskin-L: {beat: 0},
  concha-L: {beat: 0}, forehead: {beat: 0}}}}
