name: Hits
summary: What a hit deals on each result.
source: Handguns, Legend; Other Attributes
rows:
  - {result: unarmored, deals: full, second_barrel: reduced, stray: A}
  - {result: P, deals: full, second_barrel: reduced, stray: A}
  - {result: A, deals: reduced, second_barrel: reduced, stray: D}
  - {result: D, deals: none, second_barrel: none, stray: D}
text: The row for D, and the second barrel against the unarmored, are [[rulings/d-result|our reading]].
