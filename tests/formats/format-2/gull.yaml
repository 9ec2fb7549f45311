format: 2
like: gull
body: {trunk: {beat: 0}, neck: {beat: 0}, head: {beat: 0}, bill: {parts: {upper-bill: {beat: 0}, whole-bill: {
        beat: 0}, lower-bill: {beat: 0}}}, gape: {beat: 0}, bill-spot: {beat: 0}, eye-L: {beat: 0},
  tail: {beat: 0}, wing-L: {beat: 0}, scapulars-L: {beat: 0}, wing-tip-L: {beat: 0}, mirror-L: {beat: 0},
  folded-wing-L: {beat: 0}, folded-tip-L: {beat: 0}, leg-L: {beat: 0}, web-L: {beat: 0}}
