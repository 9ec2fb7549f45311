format: 2
like: paramecium
body: {cell: {beat: 0}, tail: {beat: 0}, painted: {parts: {nucleus: {beat: 0}, nucleus-from-the-side-L: {
        beat: 0}, highlight: {beat: 0}, vacuoles: {beat: 0}, food: {beat: 0}}}, organs: {parts: {macronucleus: {
        beat: 0}, micronucleus: {beat: 0}, gullet: {beat: 0}, stars: {parts: {front-star: {beat: 0},
          back-star: {beat: 0}, front-ray1..6: {beat: 0}, back-ray1..6: {beat: 0}}}, front-food1..6: {
        beat: 0}, back-food1..4: {beat: 0}}}}
