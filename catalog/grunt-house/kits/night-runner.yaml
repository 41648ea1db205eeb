name: Night Runner
summary: An archer with a message to carry past the sentries.
contents: [scythian-bow, felt-overshoes, wolf-tooth-amulet]
source: House equipment
