name: Spidersilk Suit
source: House armory
summary: Evening wear that turns a blade, and takes itself in to fit.
size: medium
template: clothing
resizes: true
enhancements:
  - {enhancement: deflection, by: 2}
  - {enhancement: evasion, by: 1}
