format: 2
like: trout
body: {jaw: {beat: 0}, maxilla-L: {beat: 0}, crown: {beat: 0}, dorsum: {beat: 0},
  face: {parts: {operculum: {beat: 0}, nostril: {beat: 0}}}, rays: {parts: {tail1..19: {beat: 0},
  dorsal1..11: {beat: 0}, anal1..8: {beat: 0}, pectoral1..6-L: {beat: 0}, pelvic1..5-L: {beat: 0}}},
  webs: {parts: {caudal: {beat: 0}, dorsal: {beat: 0}, anal: {beat: 0}, pectoral-L: {beat: 0},
  pelvic-L: {beat: 0}}}}
