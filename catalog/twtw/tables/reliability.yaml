name: Reliability
summary: The scale of reliability, and what rough use adds to it.
source: Equipment Reliability
best: 1
worst: 12
most_hazard: 3
rows:
  - {use: normal, new: 0, average: 0, old: 0}
  - {use: improvised, new: 1, average: 2, old: 4}
  - {use: anticipated, new: 1, average: 1, old: 2}
