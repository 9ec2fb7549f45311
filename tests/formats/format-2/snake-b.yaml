format: 2
like: snake
body: {face: {parts: {jaw: {beat: 0}, brow-L: {beat: 0}}}, markings: {parts: {streak-L: {beat: 0},
  pit-L: {beat: 0}}}, tail: {parts: {rings: {beat: 0}, rattle: {beat: 0}}}}
