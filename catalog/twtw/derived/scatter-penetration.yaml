name: The penetration of a weapon that has Scatter
for: [firearms, muscle-weapons]
hidden: true
steps:
  - when: not has(attributes, 'scatter')
    refuse: "{name} does not have Scatter"
value: penetration
