name: Gambler
summary: Cards, dice, and two things up a sleeve.
contents:
  - 41-derringer
  - brass-knuckles
  - recruit-brand-playing-cards (2)
  - dice-cup
  - nickel-plated-pocket-watch
  - hard-rubber-comb
source: House stats
