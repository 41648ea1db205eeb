name: A gun's own AP come first
rule: shooting
order: 1
source: Ranged Weapons; Handguns, Legend
source_says: Guns have columns for the AP to fire and to cock, and their actions state such costs too.
we_do: |
  A gun fires and is cocked for its own normal AP and cock AP, where it has them. Its action supplies what is
  missing.
why: The columns are about the one gun, and an action about all of its kind.
