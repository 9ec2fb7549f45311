format: 2
like: gull
body: {armpit-L: {beat: 0}, flight-feathers: {parts: {greater-covert1..12-L: {beat: 0}, primary-covert1..6-L: {
        beat: 0}, primary1..10-L: {beat: 0}, secondary1..12-L: {beat: 0}}}, hallux-L: {beat: 0}, vent: {
    beat: 0}}
