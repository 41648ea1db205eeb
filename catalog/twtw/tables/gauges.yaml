name: Gauges
summary: The stats that replace a shotgun's own in another gauge.
source: Shotguns
incomplete: true
text: The source's table is lost, and its columns are [[rulings/gauge-columns|our ruling]].
