format: 2
like: robot
body: {machine: {parts: {chest: {beat: 0}, rump: {beat: 0}, waist: {beat: 0}, neck: {beat: 0}, skull: {beat: 0},
      snout: {beat: 0}, nose: {beat: 0}, eye-L: {beat: 0}, ear-L: {beat: 0}, aerial: {beat: 0}, beacon: {
        beat: 0}, foreleg-L: {beat: 0}, hindleg-L: {beat: 0}, fore-paw-L: {beat: 0}, hind-paw-L: {beat: 0},
      fore-piston-L: {beat: 0}, hind-piston-L: {beat: 0}, joints-L: {beat: 0}, fittings: {parts: {upper-arm-L: {
            beat: 0}, thigh-L: {beat: 0}, forearm-L: {beat: 0}, shin-L: {beat: 0}, shoulder-motor-L: {
            beat: 0}, hip-motor-L: {beat: 0}, visor: {beat: 0}, lamp-L: {beat: 0}, fin-L: {beat: 0},
          vent1..4: {beat: 0}, battery: {beat: 0}}}}}}
