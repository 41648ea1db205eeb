name: Whether it can fire both barrels
for: [firearms, muscle-weapons, hand-weapons]
hidden: true
value: has(attributes, '2x')
