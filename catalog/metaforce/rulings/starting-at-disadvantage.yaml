name: Shooting with Disadvantage already
source: Weapons, Range Increments
rule: range
source_says: The table has columns for Advantage and for a normal roll, but none for Disadvantage.
we_do: Each band is one step worse here too, so it stays Disadvantage at close range and is a roll of 1 beyond.
why: Both printed columns fall by one step a band.
