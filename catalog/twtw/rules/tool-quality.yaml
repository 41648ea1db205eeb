name: Tool quality
also_called: [masterwork, improvised tools]
summary: >
  A good tool costs [[= row('tool-qualities', quality='good').least]] to
  [[= row('tool-qualities', quality='good').most]] times the listed price, and an excellent one
  [[= row('tool-qualities', quality='excellent').least]] times.
order: 130
source: Tool Quality
text: |
  Any piece of equipment has a quality, and most are standard. A [[modifiers/good-quality|good]] one costs
  [[= row('tool-qualities', quality='good').least]] to [[= row('tool-qualities', quality='good').most]] times the
  listed price, and an [[modifiers/excellent-quality|excellent]] one
  [[= row('tool-qualities', quality='excellent').least]] times. A [[modifiers/poor-quality|poor]] one is worn
  out or badly made. An [[modifiers/improvised-quality|improvised]] one, like a rock for a hammer, does the job
  badly.

  ![[tables/tool-qualities]]

  Some tools are not made in the better grades. A very simple one, like a shovel, may last longer for being
  well made, yet dig no better. The Judge says which grades exist, and whether they work better or merely
  wear better.
