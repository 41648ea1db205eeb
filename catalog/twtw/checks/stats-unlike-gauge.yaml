name: A shotgun in another gauge does not have that gauge's stats
text: |
  They are in the table `gauges`. Where that has no row for the gauge, a variant must at least differ from the gun
  that it is `based_on`.
for: firearms
severity: warning
let:
  standard: table('shotguns').standard_gauge
  due: row('gauges', gauge=gauge)
  as_due: damage == due.damage and reduced_damage == due.reduced_damage and penetration == due.penetration
  wrong: default(not as_due, false)
  base_gauge: default(based_on.gauge, standard)
  same_stats: >
    damage == based_on.damage and reduced_damage == based_on.reduced_damage and penetration == based_on.penetration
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
