name: Its guard against each type of damage
summary: Damage Reductions that cover a type add up, and one that names no type covers them all. A kit has those of the outfit that counts.
for: [armor, kits]
hidden: true
let:
  lines:
    cases:
      - when: kind_of(entry) == 'kits'
        value: "[line for outfit in counted for line in outfit.enhancements]"
      - value: enhancements
  covering: "[line for line in lines if type in line.types or not line.types]"
  amounts: "[default(line.by, 0) for line in covering if line.enhancement == 'damage-reduction']"
each: type in column('damage-types', 'type')
columns:
  type: {value: type}
  amounts: {title: Each Damage Reduction, value: amounts}
  reduction: {title: Damage Reduction, value: sum(amounts)}
  resistant:
    title: Resistance
    value: any(line.enhancement == 'resistance' for line in covering)
