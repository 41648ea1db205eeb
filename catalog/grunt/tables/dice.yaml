name: Dice
summary: The die and the scores for each sort of check.
source: Overall Body Check; Specific Body Check
rows:
  - {check: overall, die: d20, lowest: 3, highest: 18, miraculous: 1, disastrous: 20}
  - {check: specific, die: d6, lowest: 1, highest: 6}
text: That a specific check has no miraculous or disastrous face is [[rulings/margins|our ruling]].
