name: Extra damage type
summary: Each hit also deals a [[= row('meta-dice', rank=1).die]] of the type that you choose. A type that was added already goes up a rank.
source: Weapon Enhancements, Special Enhancements
text: >
  It gives the special enhancement [[enhancements/added-damage-type]] at rank 1. If the weapon has that enhancement for
  this type, the type rolls the next of the [[tables/meta-dice]] instead.
for: weapons
takes: {title: Type of damage, choices: "column('damage-types', 'type')"}
repeatable: true
stacks: true
let:
  deals_damage: damage or not shield
  adding:
    title: The lines that add this type already
    value: "[line for line in enhancements if line.enhancement == 'added-damage-type' and value in line.types]"
  old: best(adding, by='rank')
  rank: old.rank + 1 if adding else 1
  top_rank: max(column('meta-dice', 'rank'))
  new: record(enhancement='added-damage-type', rank=rank, types=[value])
  # Any other types on the old line keep their rank.
  other_types: "[type for type in old.types if type != value]"
  rest: record(enhancement='added-damage-type', rank=old.rank, types=other_types)
  kept: "[line for line in enhancements if line != old]"
  why_not:
    cases:
      - when: not deals_damage
        text: it is a shield, and deals no damage
      - text: its added {value} damage is at rank {top_rank} already, and no meta-die is higher
when: deals_damage and rank <= top_rank
refuse: "{why_not}"
sets:
  enhancements:
    cases:
      - when: not adding
        value: enhancements + [new]
      - when: other_types
        value: kept + [rest, new]
      - value: kept + [new]
