format: 2
like: trout
body: {rays: {parts: {anal1..10: {beat: 0}, dorsal1..13: {beat: 0}, pectoral1..9-L: {beat: 0}, pelvic1..7-L: {
        beat: 0}, tail1..25: {beat: 0}}}, tail-root: {beat: 0}}
