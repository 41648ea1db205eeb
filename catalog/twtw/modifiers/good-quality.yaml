name: Good Quality
summary: >
  A better tool, at [[= row('tool-qualities', quality='good').least]] to
  [[= row('tool-qualities', quality='good').most]] times the listed price.
for: gear
takes: integer
excludes: [excellent-quality, poor-quality, improvised-quality]
let:
  good: row('tool-qualities', quality='good')
  multiple_in_range: good.least <= value <= good.most
when: is_standard_tool and multiple_in_range
sets:
  price: price * value
becomes: {quality: good}
source: Tool Quality
text: The Judge says whether it is made, and what it does better. See [[rules/tool-quality]].
