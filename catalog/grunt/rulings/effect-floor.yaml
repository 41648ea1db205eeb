name: An effect stops at 0
rule: equipment
order: 10
source: The opening paragraphs
source_says: Equipment amplifies or reduces an effect. No order and no limit are given.
we_do: |
  Add what equipment amplifies to an action's effect, then take off what it reduces. The effect is never below
  0.
why: Armor that more than stops a blow should not heal its wearer.
