name: Which score does an archer roll against?
rule: skill-and-darkness
inputs:
  agility: {like: shared-inputs.score}
  knit: {like: shared-inputs.score}
  kit: {like: shared-inputs.score}
  skilled: {type: boolean}
  dark: {title: In darkness, type: boolean}
let:
  archer: ('skilled' if skilled else 'unskilled')
  light: ('darkness' if dark else 'daylight')
  way: row('archery', archer=archer, light=light)
  best:
    cases:
      - {when: "kit == max(agility, knit, kit)", text: kit}
      - {when: "knit == max(agility, knit, kit)", text: knit}
      - text: agility
  worst:
    cases:
      - {when: "agility == min(agility, knit, kit)", text: agility}
      - {when: "knit == min(agility, knit, kit)", text: knit}
      - text: kit
  used:
    cases:
      - {when: way.uses == 'best', value: best}
      - {when: way.uses == 'worst', value: worst}
      - value: way.uses
  score:
    cases:
      - {when: used == 'agility', value: agility}
      - {when: used == 'knit', value: knit}
      - {when: used == 'kit', value: kit}
steps:
  - when: way.uses == 'best' or way.uses == 'worst'
    say: "In {light}, the {archer} use their {way.uses} of Agility, Knit and Kit: {used:title} {score}."
    otherwise: In {light}, the {archer} use {used:title} {score}.
  - when: dark
    ruling: darkness
  - when: way.disadvantage
    say: The roll has a disadvantage.
answers:
  ability: {title: Score to roll against, value: score}
  disadvantage: {value: way.disadvantage}
