name: Who wins a Grunt check, and how many re-rolls is it worth?
rule: grunt-checks
inputs:
  ability: {like: shared-inputs.score, title: First side's ability}
  roll: {like: shared-inputs.roll, title: First side's roll}
  other_ability: {like: shared-inputs.score, title: Second side's ability}
  other_roll: {like: shared-inputs.roll, title: Second side's roll}
let:
  first: "ask('roll', called='First side: ability', ability=ability, roll=roll)"
  second: "ask('roll', called='Second side: ability', ability=other_ability, roll=other_roll)"
  lead: first.margin - second.margin
  winner:
    cases:
      - {when: lead > 0, text: first}
      - {when: lead < 0, text: second}
steps:
  - when: winner
    say: The {winner} side leads by {abs(lead)}, and each point is a re-roll in its favor.
    otherwise: The margins are equal, so nobody gains a re-roll.
  - ruling: grunt-checks
answers:
  winner: {value: winner, format: title}
  rerolls: {title: Re-rolls, value: abs(lead)}
