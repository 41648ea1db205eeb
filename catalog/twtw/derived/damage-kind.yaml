name: Kind of damage
summary: A weapon without Impact is Deadly.
for: hand-weapons
rule: damage
value: kind_of_damage
labels: {impact: Impact, deadly: Deadly}
