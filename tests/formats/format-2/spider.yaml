format: 2
like: spider
body: {thorax: {beat: 0}, abdomen: {beat: 0}, eye-L: {beat: 0}, fang-L: {beat: 0}, palp-L: {beat: 0}, leg1..4-L: {
    beat: 0}, hair: {parts: {leg-hair1..4-L: {beat: 0}}}, face: {parts: {chelicera-L: {beat: 0}, eye1..3-L: {
        beat: 0}, shield: {beat: 0}, palp-hair-L: {beat: 0}}}, bands: {parts: {knee1..4-L: {beat: 0},
      ankle1..4-L: {beat: 0}}}}
