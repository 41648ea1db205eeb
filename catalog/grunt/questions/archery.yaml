name: Which score does an archer roll against?
rule: skill-and-darkness
inputs:
  agility:
    type: integer
    minimum: row('dice', check='specific').lowest
    maximum: row('dice', check='specific').highest
  knit:
    type: integer
    minimum: row('dice', check='specific').lowest
    maximum: row('dice', check='specific').highest
  kit:
    type: integer
    minimum: row('dice', check='specific').lowest
    maximum: row('dice', check='specific').highest
  skilled: {type: boolean}
  dark: {title: In darkness, type: boolean}
let:
  way: row('archery', archer='skilled' if skilled else 'unskilled', light='darkness' if dark else 'daylight')
  abilities: list(['agility', 'knit', 'kit'])
  scores: list([agility, knit, kit])
  best: list(name for name in abilities if scores[index(abilities, name)] == max(scores))[-1]
  worst: abilities[index(scores, min(scores))]
  used: best if way.uses == 'best' else worst if way.uses == 'worst' else way.uses
  score: scores[index(abilities, used)]
steps:
  - when: way.uses in abilities
    say: In {way.light}, the {way.archer} use {used:title} {score}.
    otherwise: "In {way.light}, the {way.archer} use their {way.uses} of Agility, Knit and Kit: {used:title} {score}."
  - when: dark
    ruling: darkness
  - when: way.disadvantage
    say: The roll has a disadvantage.
answers:
  ability: {title: Score to roll against, value: score}
  disadvantage: {value: way.disadvantage}
