format: 2
like: lizard
body: {skin: {parts: {trunk: {beat: 0}, neck: {beat: 0}, head: {beat: 0}, tail: {beat: 0}, foreleg-L: {beat: 0},
      hindleg-L: {beat: 0}, forearm-L: {beat: 0}, shank-L: {beat: 0}}}, eye-L: {beat: 0}, foot-L: {
    beat: 0}, toes: {parts: {finger1..3-L: {beat: 0}, toe1..3-L: {beat: 0}}}}
