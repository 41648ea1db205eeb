name: Sending Stone
source: House armory
effect: Speaks one sentence to whoever holds its twin.
usage: universal
durability: reusable
uses: 3
per: day
