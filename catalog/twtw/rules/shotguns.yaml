name: Shotguns
also_called: [sawed off, sawn off, scattergun]
summary: >
  Stats assume [[= table('shotguns').standard_gauge]] gauge. Any shotgun can be sawed off, down to size
  [[= table('shotguns').least_size]], and hammerless ones are sold from [[= table('shotguns').hammerless_from]].
order: 80
source: Shotguns
text: |
  Any shotgun can be [[modifiers/sawed-off|sawed off]], down to size [[= table('shotguns').least_size]] if the
  stock comes off too. [[attributes/hammerless]] ones are sold from [[= table('shotguns').hammerless_from]].

  ![[tables/shotguns]]

  A shotgun's stats are for [[= table('shotguns').standard_gauge]] gauge. For
  [[modifiers/gauge|another gauge]], swap in that gauge's stats.

  ![[tables/gauges]]

  See also [[rules/scatter]], and [[rules/hits]] for firing both barrels.
