name: Does an item fail when the card shows a broken wrench?
rule: reliability
inputs:
  reliability:
    type: integer
    minimum: table('reliability').best
    maximum: table('reliability').worst
    from:
      gear, firearms, muscle-weapons, hand-weapons, accessories: reliability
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
  off_scale: in_use < scale.best or in_use > scale.worst
  fails:
    cases:
      - when: both_best and heroic_one
        value: true
        say: Reliability and wrench are both {wrench}, and the heroic die matches them.
      - when: both_best
        value: false
        say: Reliability and wrench are both {wrench}, and the heroic die does not match them.
      - when: in_use > wrench
        value: true
        say: Reliability {in_use} is above the wrench's {wrench}.
      - value: false
        say: Reliability {in_use} is not above the wrench's {wrench}.
steps:
  - when: rough
    say: "{use} use in {condition} condition adds {rough}, for reliability {reliability + rough}."
  - when: rough and use == 'anticipated'
    ruling: anticipated-use
  - when: hazard
    say: The hazard adds {hazard}, for reliability {in_use}.
  - when: both_best or off_scale or (heroic_one and in_use == scale.best)
    ruling: best-reliability
  - when: fails
    say: "It fails: after its task if the toggle says yes, and before it if no."
    otherwise: It holds.
answers:
  fails: {value: fails}
  reliability: {title: Reliability in this use, value: in_use}
