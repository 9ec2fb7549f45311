format: 2
like: ungulate
body: {muscles: {parts: {rib1..3: {beat: 0}}}}
