format: 2
like: blacktail
body: {tail-end: {beat: 0}}
