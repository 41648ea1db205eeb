name: An effect stops at 0
rule: equipment
source: The opening paragraphs
source_says: Equipment amplifies or reduces an effect. No order and no limit are given.
we_do: Add what amplifies, then take off what reduces. The result is never below 0.
why: Armor that more than stops a blow should not heal its wearer.
