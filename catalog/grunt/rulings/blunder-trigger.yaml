name: A blunder follows a 20
rule: blunders
order: 40
source: Specific Body Check
source_says: |
  The three checks are shown after a roll of 20, but one sentence speaks of any failed overall check.
we_do: |
  Check Strength, Stamina and Agility for a blunder only after a 20 on an overall Body check, not after any
  other failure.
why: They are introduced as what happens to the runner who stumbles on that roll.
