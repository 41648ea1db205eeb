name: Excellent Quality
summary: >
  The best tool that can be had, at [[= row('tool-qualities', quality='excellent').least]] times the listed
  price.
for: gear
excludes: [poor-quality, improvised-quality]
let:
  excellent: row('tool-qualities', quality='excellent')
when: is_standard_tool
sets:
  price: price * excellent.least
becomes: {quality: excellent}
source: Tool Quality
text: The Judge says whether it is made, and what it does better. See [[rules/tool-quality]].
