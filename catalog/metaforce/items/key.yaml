name: Key
source: Items, Conditional
effect: Unlocks a door or a container.
usage: conditional
condition: In the one lock that it was made for.
incomplete: true
