name: Scatter
summary: How shot spreads with range.
source: Other Attributes
strays: 1
every: 2
downgrades: 1
penetration: 1
