name: Gauge
summary: >
  Bought in a gauge other than [[= table('shotguns').standard_gauge]], with that gauge's penetration and damage.
for: firearms
takes: integer
let:
  is_shotgun: class == 'shotgun'
  other_gauges: list(each for each in column('gauges', 'gauge') if each != default(gauge, null))
  bore: row('gauges', gauge=value)
when: is_shotgun and value in other_gauges
sets:
  gauge: value
  penetration: bore.penetration
  damage: bore.damage
  reduced_damage: bore.reduced_damage
source: Shotguns
text: The numbers are in [[tables/gauges]].
