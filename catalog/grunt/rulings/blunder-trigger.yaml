name: A blunder follows a 20
rule: blunders
source: Specific Body Check
source_says: |
  The three checks are shown after a roll of 20, but one sentence speaks of any failed overall check.
we_do: The three blunder checks follow a 20.
why: They are introduced as what happens to the runner who stumbles on that roll.
