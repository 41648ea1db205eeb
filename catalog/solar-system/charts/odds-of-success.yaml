name: The odds of a check
for: rules/checks
style: lines
each:
  - ability in range(table('ability-checks').highest_ability + 1)
  - dice in range(-5, 6)
x: dice
series:
  - name: Ability {ability}
    value: ask('odds', ability=ability, dice=dice).success
x_title: Bonus dice less penalty dice
y_title: Success
percent: true
