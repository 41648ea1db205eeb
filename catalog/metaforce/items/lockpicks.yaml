name: Lockpicks
source: Items, Reusable
effect: Open one lock after another, until they break.
durability: reusable
incomplete: true
