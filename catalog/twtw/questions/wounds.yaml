name: How many wounds, and how much concussion, does damage deal?
rule: damage
inputs:
  damage:
    title: Damage
    type: integer
    minimum: 0
    from:
      firearms: damage
      muscle-weapons, hand-weapons: own_damage
    examples: [12]
  attack:
    title: Kind of attack
    enum: [hand-to-hand, muscle, ranged]
    labels: {hand-to-hand: Hand to hand, muscle: "Ranged, with Muscle", ranged: "Ranged, without Muscle"}
    default: hand-to-hand
    from:
      firearms, muscle-weapons:
        cases:
          - when: has(attributes, 'muscle')
            text: muscle
          - text: ranged
  attack_damage: {title: Plus the attack's own damage, type: integer, minimum: 0, default: 0}
  db: {title: Plus the damage bonus (DB), type: integer, default: 0}
  size: {title: Target's size, type: integer, minimum: 1, examples: [6], from: {mounts: size}}
  kind:
    title: Kind of damage
    choices: column('wounds', 'kind')
    from:
      firearms, muscle-weapons, hand-weapons: kind_of_damage
let:
  added_by_attack:
    cases:
      - when: attack_damage == 0
        value: 0
      - when: attack == 'hand-to-hand'
        value: attack_damage
        say: The attack adds {attack_damage}, for {damage + attack_damage}.
      - value: 0
        say: Only a hand-to-hand attack has damage of its own, so the {attack_damage} is left out.
  added_db:
    cases:
      - when: db == 0
        value: 0
      - when: attack == 'hand-to-hand' or attack == 'muscle'
        value: db
      - value: 0
        say: A ranged weapon without Muscle adds no DB, so the {db} is left out.
  total: max(0, damage + added_by_attack + added_db)
  first: row('wounds', kind=kind).first * size
  later: row('wounds', kind=kind).later * size
  after_first: total - first
  wounds:
    cases:
      - when: total < first
        value: 0
      - value: 1 + after_first // later
  concussion:
    cases:
      - when: wounds == 0
        value: total
      - value: after_first % later
steps:
  - work_out: total
  - when: added_db
    say: A DB of {db} makes it {total}.
  - say: Against size {size}, the first {kind} wound takes {first}, and each later one {later}.
  - when: wounds
    say: "{total} covers {plural(wounds, 'wound')}, and leaves {concussion} as concussion."
    otherwise: "{total} is too little for a wound, so it is all concussion."
  - when: wounds and kind == 'impact' and concussion == 0
    ruling: impact-threshold
answers:
  wounds: {value: wounds}
  concussion: {value: concussion}
notes:
  - for: hand-weapons
    when: attack != 'hand-to-hand'
    say: The {name} has these stats only hand to hand.
  - for: [firearms, muscle-weapons]
    when: attack == 'hand-to-hand' or attack_damage != 0
    say: The {name} is a ranged weapon, and only a hand-to-hand attack has damage of its own.
  - for: [firearms, muscle-weapons]
    when: attack == 'ranged' and has(attributes, 'muscle')
    say: The {name} has Muscle.
  - for: [firearms, muscle-weapons]
    when: attack == 'muscle' and not has(attributes, 'muscle')
    say: The {name} does not have Muscle.
  - for: [firearms, muscle-weapons]
    when: db != 0 and attack == 'ranged' and not has(attributes, 'muscle')
    say: The {name} does not have Muscle, so no DB is added to its damage.
  - for: [firearms, muscle-weapons, hand-weapons]
    when: kind != kind_of_damage
    say: The {name} deals {kind_of_damage} damage, not {kind}.
