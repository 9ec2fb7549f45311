format: 2
like: chicken
body: {fluff: {beat: 0}, quills: {parts: {quill1..6-L: {beat: 0}}}}
