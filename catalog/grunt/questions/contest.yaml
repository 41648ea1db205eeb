name: Who wins a Grunt check, and how many re-rolls is it worth?
rule: grunt-checks
inputs:
  ability:
    title: First side's ability
    type: integer
    minimum: row('dice', check='specific').lowest
    maximum: row('dice', check='specific').highest
  roll:
    title: First side's roll
    type: integer
    minimum: 1
    maximum: dice(row('dice', check='specific').die).max
  other_ability:
    title: Second side's ability
    type: integer
    minimum: row('dice', check='specific').lowest
    maximum: row('dice', check='specific').highest
  other_roll:
    title: Second side's roll
    type: integer
    minimum: 1
    maximum: dice(row('dice', check='specific').die).max
let:
  first: "ask('roll', called='First side: ability', ability=ability, roll=roll)"
  second: "ask('roll', called='Second side: ability', ability=other_ability, roll=other_roll)"
  lead: first.margin - second.margin
  winner: null if lead == 0 else 'first' if lead > 0 else 'second'
steps:
  - when: winner
    say: The {winner} side leads by {abs(lead)}, and each point is a re-roll in its favor.
    otherwise: The margins are equal, so nobody gains a re-roll.
  - ruling: grunt-checks
answers:
  winner: {value: winner, format: title}
  rerolls: {title: Re-rolls, value: abs(lead)}
