format: 2
like: giraffe
body: {dust: {parts: {fore-dust-L: {beat: 0}, hind-dust-L: {beat: 0}}}, underparts: {beat: 0}}
