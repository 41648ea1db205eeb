name: Gamma Cannon
source: House armory
size: medium
handedness: heavy
range: 100
ammunition: power cells
matching_size: true
damage:
  - {type: radiation, die: d12}
enhancements:
  - {enhancement: piercing, by: 2}
