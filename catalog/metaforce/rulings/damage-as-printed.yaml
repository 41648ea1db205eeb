name: The odd damage rows stand as printed
source: Weapons, Weapon Damage; Damage Typing
rule: damage
source_says: Damage is a die plus its sides, yet the row for 1 is a plain 1, and those for d14 and d16 roll a d12.
we_do: Use every row of the damage table as printed. So a weapon die of 1 deals 1 and each further die adds 1, and a d14 deals [[= row('weapon-damage', die='d14').one_die]] at a real table.
why: A flat 1 has nothing to roll, and the prose itself swaps the big dice for a d12.
