name: Damage is a fixed number
rule: hits
order: 1
source: Handguns, Legend; Other Attributes
source_says: |
  DMG and RD are called values, yet Lethal speaks of a *damage die*, for damage bumps. Results of P, A and D are
  used, but this chapter never says how to get one.
we_do: |
  A weapon's damage and reduced damage are whole numbers, not dice. The damage die of [[attributes/lethal]] is
  for damage bumps alone, which we do not count. You supply a hit's result of P, A or D.
why: The examples use plain numbers, and the rules for bumps and armor are in chapters that we lack.
