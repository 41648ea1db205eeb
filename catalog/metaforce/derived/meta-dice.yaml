name: Meta-dice
summary: The die that each of its special enhancements rolls.
for: [weapons, armor, items]
rule: enhancements
each: line in enhancements if known(line.rank)
columns:
  enhancement:
    value: line.enhancement.name
  die:
    title: Rolls
    value: ask('meta-die', rank=line.rank).die
    format: dice
