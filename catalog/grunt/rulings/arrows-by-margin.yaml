name: The margin counts arrows
rule: total-darkness
order: 70
source: Total Darkness
source_says: |
  For Agility 3, a roll of 1 is two misses, a 3 strikes the clothing, and a 6 is three hits. No general rule
  is stated.
we_do: |
  In total darkness, the margin of the target's Agility check counts arrows: those that miss if it is above 0,
  and those that hit if it is below. A margin of 0 is a graze.
why: It is the one simple rule that gives all three results.
