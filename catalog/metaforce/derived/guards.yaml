name: Its guard against each type of damage
for: armor
hidden: true
each: type in column('damage-types', 'type')
let:
  covering: list(line for line in enhancements if not line.types or type in line.types)
columns:
  type:
    value: type
  reduction:
    value: sum(default(line.by, 0) for line in covering if line.enhancement == 'damage-reduction')
  resistant:
    value: any(line.enhancement == 'resistance' for line in covering)
