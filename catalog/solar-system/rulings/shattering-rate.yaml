name: What Pool buys with Shattering
source: Equipment, on destroying and repairing equipment; Secret of Shattering
rule: damage
order: 120
source_says: In extended conflict, Pool can be spent for more damage to an Effect. No rate is given.
we_do: |
  With Shattering in an extended conflict, each point of Pool adds [[= table('shattering').damage_per_pool]] damage, to
  an action that already does some.
why: The other Secrets here trade point for point, and there must be damage before it can be increased.
