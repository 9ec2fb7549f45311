format: 2
like: human
body: {shirt: {parts: {neckband: {beat: 0}, emblem: {beat: 0}, piping: {beat: 0},
  number: {beat: 0}}}, shorts: {parts: {crease-L: {beat: 0}}}, wristband-L: {beat: 0},
  locks: {parts: {quiff1..4: {beat: 0}, tuft1..3: {beat: 0}}}, sideburn-L: {beat: 0},
  trainer: {parts: {sock-band-L: {beat: 0}, counter-L: {beat: 0}, flash-L: {beat: 0},
  tread-L: {beat: 0}}}, woollens: {parts: {gauntlet-L: {beat: 0}, stripe-L: {beat: 0},
  cuff-L: {beat: 0}}}, boot-stripe-L: {beat: 0}}
