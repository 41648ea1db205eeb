name: Shooting with Disadvantage already
source: Weapons, Range Increments
rule: range
order: 30
source_says: The table has columns for Advantage and for a normal roll, but none for Disadvantage.
we_do: A shot that starts at Disadvantage stays so at close range, and is a roll of 1 beyond that.
why: Both printed columns fall by one step a band.
