name: The margin counts arrows
rule: total-darkness
source: Total Darkness
source_says: |
  For Agility 3, a roll of 1 is two misses, a 3 strikes the clothing, and a 6 is three hits. No general rule
  is stated.
we_do: The margin counts arrows, and 0 is a graze.
why: It is the one simple rule that gives all three results.
