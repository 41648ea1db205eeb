name: Pain and Fistload are two attributes each
rule: hand-weapons
source: Hand Weapons
source_says: |
  Pain and Fistload are each defined twice, for hand weapons and for ranged ones, with different effects.
we_do: Each definition is its own entry, and applies only to its own sort of weapon.
why: Merging them would give a weapon effects that its list does not.
