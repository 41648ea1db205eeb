name: Tool quality
summary: The grades of tool, and their prices as multiples of the listed one.
source: Tool Quality
rows:
  - {quality: improvised, meaning: Thrown together or misused}
  - {quality: poor, meaning: Worn out or badly made}
  - {quality: standard, meaning: Most tools, least: 1, most: 1}
  - {quality: good, meaning: Not sold everywhere, least: 2, most: 4}
  - {quality: excellent, meaning: A master's work, least: 10, most: 10}
text: The price of a standard tool is [[rulings/tool-prices|our reading]].
