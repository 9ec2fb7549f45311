format: 2
like: blacktail
body: {barrel: {beat: 0}, neck: {beat: 0}, head: {beat: 0}, jaw: {beat: 0}, eye-L: {beat: 0}, nose: {parts: {
      tip: {beat: 0}, pad: {beat: 0}}}, ear-L: {beat: 0}, tail: {beat: 0}, foreleg-L: {beat: 0}, hindleg-L: {
    beat: 0}, inner-ear-L: {beat: 0}, modelling: {parts: {withers: {beat: 0}, brisket: {beat: 0}, blade-L: {
        beat: 0}, heel-L: {beat: 0}, belly: {beat: 0}, triceps-L: {beat: 0}, forearm-L: {beat: 0}, thigh-L: {
        beat: 0}, knobs: {parts: {hock-L: {beat: 0}, knee-L: {beat: 0}, fore-fetlock-L: {beat: 0}, hind-fetlock-L: {
            beat: 0}}}}}, hooves: {parts: {hoof-L: {beat: 0}, fore-hoof-L: {beat: 0}, hind-hoof-L: {
        beat: 0}}}, rump: {beat: 0}, haunch-L: {beat: 0}, antlers: {parts: {beam-L: {beat: 0}, front-fork-L: {
        beat: 0}, back-branch-L: {beat: 0}, back-fork-L: {beat: 0}}}, bib: {beat: 0}}
