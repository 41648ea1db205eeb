name: Does an item fail when the card shows a broken wrench?
rule: reliability
inputs:
  reliability:
    type: integer
    minimum: table('reliability').best
    maximum: table('reliability').worst
    from:
      gear: reliability
      firearms: reliability
      muscle-weapons: reliability
      hand-weapons: reliability
      accessories: reliability
  wrench:
    title: Number in the wrench
    type: integer
    minimum: table('reliability').best
    maximum: table('reliability').worst
    examples: [12]
  heroic_one: {title: The heroic die shows 1, type: boolean, default: false}
  use:
    choices: column('reliability', 'use')
    default: normal
  condition:
    enum: [new, average, old]
    default: average
  hazard:
    type: integer
    minimum: 0
    maximum: table('reliability').most_hazard
    default: 0
let:
  scale: table('reliability')
  rough: row('reliability', use=use)[condition]
  in_use: reliability + rough + hazard
  both_best: in_use == wrench == scale.best
  fails: heroic_one if both_best else in_use > wrench
steps:
  - when: rough
    say: "{use} use in {condition} condition adds {rough}, for reliability {reliability + rough}."
  - when: rough and use == 'anticipated'
    ruling: anticipated-use
  - when: hazard
    say: The hazard adds {hazard}, for reliability {in_use}.
  - when: both_best
    say: Reliability and wrench are both {wrench}, and the heroic die {'matches' if fails else 'does not match'} them.
    otherwise: Reliability {in_use} is {'above' if fails else 'not above'} the wrench's {wrench}.
  - when: both_best or not scale.best <= in_use <= scale.worst or (heroic_one and in_use == scale.best)
    ruling: best-reliability
  - when: fails
    say: "It fails: after its task if the toggle says yes, and before it if no."
    otherwise: It holds.
answers:
  fails: {value: fails}
  reliability: {title: Reliability in this use, value: in_use}
