name: Shotguns
summary: The limits on every shotgun.
source: Shotguns
standard_gauge: 12
least_size: 5
hammerless_from: 1883
