name: The first action in the table that it has
for: [firearms, muscle-weapons]
hidden: true
value: default([action for action in column('firing', 'action') if has(attributes, action)][0], null)
