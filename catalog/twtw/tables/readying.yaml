name: Readying
summary: What it costs to get an item ready for use.
source: Using Gear
least_ap: 1
most_ap: 4
