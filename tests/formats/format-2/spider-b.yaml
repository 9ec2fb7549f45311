format: 2
like: spider
body: {abdomen1: {beat: 0}, abdomen2: {beat: 0}, spinneret-L: {beat: 0},
  hair: {parts: {metatarsus1..4-L: {beat: 0}, cuff1..4-L: {beat: 0}}},
  face: {parts: {sternum: {beat: 0}, rim-L: {beat: 0}, caput: {beat: 0}, eye-mound: {beat: 0},
  fovea: {beat: 0}, striae-L: {beat: 0}, palp-knee-L: {beat: 0}}}}
