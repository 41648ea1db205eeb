name: In other gauges
summary: The stats that replace its own when it is bought in another gauge.
for: firearms
rule: shotguns
each: row in table('gauges').rows
let:
  own_gauge:
    title: Its own gauge
    value: default(gauge, table('shotguns').standard_gauge)
when: class == 'shotgun' and row.gauge != own_gauge
columns:
  gauge: {value: row.gauge}
  penetration: {value: row.penetration}
  damage: {value: row.damage}
  reduced_damage: {value: row.reduced_damage}
