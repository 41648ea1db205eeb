name: Excellent Quality
summary: >
  The best that can be had, at [[= row('tool-qualities', quality='excellent').least]] times the listed
  price.
for: [gear, firearms, muscle-weapons, hand-weapons, accessories]
excludes: [poor-quality, improvised-quality]
let:
  excellent: row('tool-qualities', quality='excellent')
when: default(quality, 'standard') == 'standard'
refuse: it is of {quality} quality already
sets:
  price: price * excellent.least
becomes: {quality: excellent}
source: Tool Quality
text: The Judge says whether it is made, and what it does better. See [[rules/tool-quality]].
