name: How often its ratings beat your roll
for: equipment
style: lines
let:
  values: unique(rating.value for rating in ratings)
each:
  - value in sorted(values, reverse=true)
  - ability in range(table('ability-checks').highest_ability + 1)
x: ability
series:
  - name: "{value:sign} rating"
    value: ask('odds', ability=ability, rating=value).rating_helps
x_title: Ability
y_title: Chance
percent: true
