format: 2
like: elk
body: {muscles: {parts: {triceps-L: {beat: 0}}}, shading: {parts: {cheek: {beat: 0}, flank: {beat: 0}}}}
