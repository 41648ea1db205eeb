name: Worse than Disadvantage is a roll of 1
source: Weapons, Range Increments
rule: range
order: 20
source_says: The prose has a shot that is worse than Disadvantage miss outright, while the table gives "Roll 1".
we_do: A shot that range makes worse than Disadvantage counts as having rolled a 1, and is not an automatic miss.
why: The table is the more exact of the two, and a 1 will nearly always miss anyway.
