name: Good Quality
summary: >
  Better made, at [[= row('tool-qualities', quality='good').least]] to
  [[= row('tool-qualities', quality='good').most]] times the listed price.
for: [gear, firearms, muscle-weapons, hand-weapons, accessories]
takes:
  title: Times the listed price
  type: integer
  minimum: row('tool-qualities', quality='good').least
  maximum: row('tool-qualities', quality='good').most
excludes: [excellent-quality, poor-quality, improvised-quality]
let:
  good: row('tool-qualities', quality='good')
  multiple_in_range: good.least <= value <= good.most
  is_standard: default(quality, 'standard') == 'standard'
  why_not:
    cases:
      - when: not is_standard
        text: it is of {quality} quality already
      - text: a good one costs {good.least} to {good.most} times the listed price, not {value} times
when: is_standard and multiple_in_range
refuse: "{why_not}"
sets:
  price: price * value
becomes: {quality: good}
source: Tool Quality
text: The Judge says whether it is made, and what it does better. See [[rules/tool-quality]].
