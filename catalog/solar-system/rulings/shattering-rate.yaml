name: What Pool buys with Shattering
source: Equipment, on destroying and repairing equipment; Secret of Shattering
rule: damage
source_says: In extended conflict, Pool can be spent for more damage to an Effect. No rate is given.
we_do: Each point adds one damage, to an action that already does some.
why: The other Secrets here trade point for point, and there must be damage before it can be increased.
