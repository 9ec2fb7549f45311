format: 2
like: biped
body: {face: {parts: {nostrils: {beat: 0}, features: {parts: {concha-L: {beat: 0}}}}}}
