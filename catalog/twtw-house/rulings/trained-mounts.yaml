name: A trained mount costs more
rule: mounts
source: Mounts
source_says: Its prices are for untrained animals. It gives none for one that has Training or Bravery.
we_do: |
  Each level of Training or Bravery adds [[= table('mount-prices').per_level:money]] times that level to a
  mount's price. A house mount's price includes the levels that it has.
why: Someone spent weeks on each level, and longer on each than on the last.
