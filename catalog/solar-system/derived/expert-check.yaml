name: Its Expert check
summary: An entry cannot give a roll, but it can say that one is due.
for: equipment
hidden: true
steps:
  - when: has(secrets, 'expert')
    say: "{name} calls for an Expert check. This is its cost before that result is taken off."
value: null
