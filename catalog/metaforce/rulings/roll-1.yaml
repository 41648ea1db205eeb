name: Worse than Disadvantage is a roll of 1
source: Weapons, Range Increments
rule: range
source_says: The prose has such a shot miss outright, while the table gives "Roll 1".
we_do: Follow the table, and treat the attack as having rolled a 1.
why: The table is the more exact of the two, and a 1 will nearly always miss anyway.
