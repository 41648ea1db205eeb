name: How many wounds, and how much concussion, does damage deal?
rule: damage
inputs:
  damage:
    title: Damage
    type: integer
    minimum: 0
    from: {firearms: damage, muscle-weapons: own_damage, hand-weapons: own_damage}
    examples: [12]
  attack_damage: {title: Plus the attack's own damage, type: integer, minimum: 0, default: 0}
  db: {title: Plus the damage bonus (DB), type: integer, default: 0}
  size: {title: Target's size, type: integer, minimum: 1, examples: [6], from: {mounts: size}}
  kind:
    title: Kind of damage
    choices: column('wounds', 'kind')
    from: {firearms: kind_of_damage, muscle-weapons: kind_of_damage, hand-weapons: kind_of_damage}
let:
  total: max(0, damage + attack_damage + db)
  first: row('wounds', kind=kind).first * size
  later: row('wounds', kind=kind).later * size
  wounds: 1 + (total - first) // later if total >= first else 0
  concussion: (total - first) % later if wounds else total
steps:
  - when: attack_damage
    say: The attack adds {attack_damage}, for {damage + attack_damage}.
  - when: db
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
  - for: [firearms, muscle-weapons]
    when: attack_damage != 0
    say: The {name} is a ranged weapon, and only a hand-to-hand attack has damage of its own.
  - for: [firearms, muscle-weapons]
    when: db != 0 and not has(attributes, 'muscle')
    say: The {name} does not have Muscle, so no DB is added to its damage.
  - for: [firearms, muscle-weapons, hand-weapons]
    when: kind != kind_of_damage
    say: The {name} deals {kind_of_damage} damage, not {kind}.
