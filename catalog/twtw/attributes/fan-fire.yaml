name: Fan Fire
summary: May be fanned, for a fixed cost in AP a shot.
group: other
requires: [single-action]
source: Other Attributes
text: |
  The cost is in [[rules/shooting]]. The Fan Firing rules themselves are in another chapter of the game.
