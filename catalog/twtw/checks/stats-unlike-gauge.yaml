name: A shotgun in another gauge does not have that gauge's stats
text: |
  They are in the table `gauges`. Where that has no row for the gauge, a variant must at least differ from the gun
  that it is `based_on`.
for: firearms
severity: warning
let:
  standard: table('shotguns').standard_gauge
  due: row('gauges', gauge=gauge)
  stats: "['damage', 'reduced_damage', 'penetration']"
  wrong: list(stat for stat in stats if default(entry[stat] != due[stat], false))
  base_gauge: default(based_on.gauge, standard)
  same_stats: all(entry[stat] == based_on[stat] for stat in stats)
  inherited: default(gauge != base_gauge and same_stats, false)
when: known(gauge)
at: gauge
also: [damage, reduced_damage, penetration]
cases:
  - when: wrong
    message: >
      in {gauge} gauge, a shotgun has damage {due.damage}, reduced damage {due.reduced_damage} and penetration
      {due.penetration}
    help: "give it those three; in a variant, `with: [gauge ({gauge})]` sets them"
  - when: not known(due) and inherited
    message: this is {gauge} gauge, yet has the damage and penetration of {based_on}, which is {base_gauge} gauge
    help: give it its own `damage`, `reduced_damage` and `penetration`
beside:
  firearms/field-gun: {name: Field Gun, class: shotgun, penetration: 2, damage: 16, reduced_damage: 8}
fails: {name: Goose Gun, based_on: field-gun, gauge: 8}
passes: {name: Goose Gun, based_on: field-gun, gauge: 8, damage: 20, reduced_damage: 10}
