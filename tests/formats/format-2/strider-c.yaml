format: 2
like: strider
body: {key: {parts: {bow1..2: {beat: 0}, stem: {beat: 0}}}}
