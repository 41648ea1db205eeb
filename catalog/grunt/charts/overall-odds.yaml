name: Odds of overall checks
for: [rules/checks, rules/re-rolls]
title: Odds of overall checks ({die.die})
style: lines
let:
  die: row('dice', check='overall')
each: ability in range(die.lowest, die.highest + 1)
x: ability
series:
  - name: One advantage
    value: ask('odds', die=die.die, ability=ability, advantages=1).success
  - name: Plain roll
    value: ask('odds', die=die.die, ability=ability).success
  - name: One disadvantage
    value: ask('odds', die=die.die, ability=ability, disadvantages=1).success
x_title: Ability
y_title: Chance of success
percent: true
