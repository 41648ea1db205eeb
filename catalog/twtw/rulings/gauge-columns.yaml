name: What a gauge changes
rule: shotguns
source: Shotguns
source_says: Other gauges substitute the values in a table, which is lost.
we_do: |
  A shotgun in another gauge takes that gauge's penetration, damage and reduced damage, and keeps its other
  stats.
why: Those are what a change of caliber replaces on a rifle.
