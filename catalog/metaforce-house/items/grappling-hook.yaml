name: Grappling Hook
source: House armory
effect: Fixes a rope up to 30 ft away.
usage: conditional
condition: There is something for it to catch on.
durability: reusable
