name: Shotguns
also_called: [sawed off, sawn off, scattergun]
summary: Stats assume the standard gauge; any shotgun can be sawed off, and hammerless ones come late.
order: 80
source: Shotguns
text: |
  Any shotgun can be sawed off to make it smaller. The smallest size needs the stock taken off too.

  ![[tables/shotguns]]

  For another gauge, swap in that gauge's stats.

  ![[tables/gauges]]

  See also [[rules/scatter]], and [[rules/hits]] for firing both barrels.
