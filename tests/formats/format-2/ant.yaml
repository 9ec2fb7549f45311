format: 2
like: ant
body: {armour: {parts: {gaster: {beat: 0}, thorax: {beat: 0}, head: {beat: 0}, plate1..3: {beat: 0}, pronotum: {
        beat: 0}, propodeum: {beat: 0}, coxa1..3-L: {beat: 0}, femur1..3-L: {beat: 0}, joints1..3-L: {
        beat: 0}, node: {beat: 0}}}, waist: {beat: 0}, neck: {beat: 0}, eye-L: {beat: 0}, appendages: {
    parts: {mandible-L: {beat: 0}, antenna-L: {beat: 0}, leg1..3-L: {beat: 0}}}}
