name: Its guard against each type of damage
for: armor
hidden: true
each: type in column('damage-types', 'type')
let:
  covering: list(line for line in enhancements if not line.types or type in line.types)
  amounts: list(default(line.by, 0) for line in covering if line.enhancement == 'damage-reduction')
columns:
  type:
    value: type
  amounts:
    value: amounts
  reduction:
    value: sum(amounts)
  resistant:
    value: any(line.enhancement == 'resistance' for line in covering)
