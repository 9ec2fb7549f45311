format: 2
like: chicken
body: {trunk: {beat: 0}, neck: {beat: 0}, head: {beat: 0}, eye-L: {beat: 0}, beak: {beat: 0}, comb: {parts: {
      comb: {beat: 0}, crown: {beat: 0}, point1..4: {beat: 0}, lobe: {beat: 0}, wattle-L: {beat: 0}}},
  wing-L: {beat: 0}, tail: {parts: {sickle1..3: {beat: 0}}}, drumstick-L: {beat: 0}, feet: {parts: {
      shank-L: {beat: 0}, hock-knob-L: {beat: 0}, hind-toe-L: {beat: 0}, toe1..2-L: {beat: 0}}}}
