name: Pain and Fistload are two attributes each
rule: hand-weapons
source: Hand Weapons
source_says: |
  Pain and Fistload are each defined twice, for hand weapons and for ranged ones, with different effects.
we_do: |
  Hand weapons have one Pain and one Fistload, and ranged weapons another of each. A weapon uses only those of
  its own sort.
why: Merging them would give a weapon effects that its list does not.
