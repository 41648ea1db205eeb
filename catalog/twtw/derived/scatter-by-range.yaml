name: Scatter by range
summary: How its shot spreads over the first few range increments.
for: [firearms, muscle-weapons]
rule: scatter
when: has(attributes, 'scatter') and known(penetration)
each: increment in range(1, 7)
let:
  spread: ask('scatter', increment=increment, penetration=penetration)
columns:
  up_to: {value: increment * range, unit: paces}
  strays: {title: Stray shots added, value: spread.strays}
  downgrades: {value: spread.downgrades}
  penetration: {value: spread.penetration}
