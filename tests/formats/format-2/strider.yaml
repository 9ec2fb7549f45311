format: 2
like: strider
body: {seat: {beat: 0}, waist: {beat: 0}, belt: {beat: 0}, tailoring: {parts: {waistband: {beat: 0}, strap: {
        beat: 0}, buckle: {beat: 0}}}, trainer: {parts: {vamp-L: {beat: 0}, welt-L: {beat: 0}, toe-cap-L: {
        beat: 0}, laces-L: {beat: 0}}}, leg-L: {beat: 0}, shoe-L: {beat: 0}}
