name: Deadly unless Impact
rule: damage
order: 1
source: Impact Versus Deadly Damage
source_says: Deadly and Impact are both listed as attributes, yet whatever lacks Impact is called deadly.
we_do: A weapon without Impact is Deadly, whether or not it says so. No weapon has both.
why: The two count wounds differently, so a hit must be one or the other.
