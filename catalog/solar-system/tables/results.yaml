name: Results and grades of quality
source: Solar System, the core game
rows:
  - {result: 0, name: Failure}
  - {result: 1, name: Marginal}
  - {result: 2, name: Good}
  - {result: 3, name: Great}
  - {result: 4, name: Amazing}
  - {result: 5, name: Legendary}
  - {result: 6, name: Ultimate}
  - {result: 7, name: Transcendent}
