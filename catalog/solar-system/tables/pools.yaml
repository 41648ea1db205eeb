name: Pools
source: Solar System, the core game; Equipment, on imbued items
rows:
  - {pool: vigor, drained_by: an outsized weapon}
  - {pool: instinct}
  - {pool: reason, drained_by: a device of many parts}
