format: 2
like: trout
body: {head: {beat: 0}, mouth-L: {beat: 0}, trunk: {beat: 0}, stripe: {beat: 0}, eye-L: {beat: 0}, gill-L: {
    beat: 0}, fins: {parts: {upper-lobe: {beat: 0}, lower-lobe: {beat: 0}, dorsal: {beat: 0}, adipose: {
        beat: 0}, anal: {beat: 0}, pectoral-L: {beat: 0}, pelvic-L: {beat: 0}}}}
