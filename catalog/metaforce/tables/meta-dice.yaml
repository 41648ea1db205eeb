name: Meta-dice
source: Elsewhere on the Metaforce wiki
rows:
  - {rank: 1, die: d4}
  - {rank: 2, die: d6}
  - {rank: 3, die: d8}
  - {rank: 4, die: d10}
  - {rank: 5, die: d12}
