name: Gauge
summary: >
  Bought in a gauge other than [[= table('shotguns').standard_gauge]], with that gauge's penetration and damage.
for: firearms
takes:
  title: Gauge
  type: integer
  # The book's table is lost, so without a pack's any gauge may be given.
  choices: default(column('gauges', 'gauge'), null)
let:
  is_shotgun: class == 'shotgun'
  other_gauges: list(each for each in column('gauges', 'gauge') if each != default(gauge, null))
  bore: row('gauges', gauge=value)
  why_not:
    cases:
      - when: not default(is_shotgun, true)
        text: only a shotgun has a gauge
      - when: value == default(gauge, table('shotguns').standard_gauge)
        text: it is {value} gauge already
      - text: there are stats for {other_gauges:or} gauge, but none for {value}
when: is_shotgun and value in other_gauges
refuse: "{why_not}"
sets:
  gauge: value
  penetration: bore.penetration
  damage: bore.damage
  reduced_damage: bore.reduced_damage
source: Shotguns
text: The numbers are in [[tables/gauges]]. Which stats they replace is [[rulings/gauge-columns|our ruling]].
