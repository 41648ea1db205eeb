name: Scatter
also_called: [buckshot, spread, strays]
summary: Shot throws more strays with every range increment, and loses accuracy and penetration in steps.
order: 90
source: Other Attributes
text: |
  Every shot from a weapon with [[attributes/scatter]] throws strays, which find unintended targets by the
  rules of the Conflict chapter. The farther it flies, the more it spreads.

  ![[tables/scatter]]

  A stray hits more weakly than the shot itself: read its result in the last column of [[tables/hits]].
