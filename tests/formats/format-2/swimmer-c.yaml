format: 2
like: swimmer
body: {trunks-waist: {beat: 0}}
