name: How many wounds, and how much concussion, does damage deal?
rule: damage
inputs:
  damage:
    title: Damage in all
    type: integer
    minimum: 0
    from: {firearms: damage, muscle-weapons: damage, hand-weapons: damage}
    examples: [12]
  size: {title: Target's size, type: integer, minimum: 1, examples: [6], from: {mounts: size}}
  kind:
    title: Kind of damage
    choices: column('wounds', 'kind')
    from: {firearms: kind_of_damage, muscle-weapons: kind_of_damage, hand-weapons: kind_of_damage}
let:
  first: row('wounds', kind=kind).first * size
  later: row('wounds', kind=kind).later * size
  wounds: 1 + (damage - first) // later if damage >= first else 0
  concussion: (damage - first) % later if wounds else damage
steps:
  - say: Against size {size}, the first {kind} wound takes {first}, and each later one {later}.
  - when: wounds
    say: "{damage} covers {plural(wounds, 'wound')}, and leaves {concussion} as concussion."
    otherwise: "{damage} is too little for a wound, so it is all concussion."
  - when: wounds and kind == 'impact' and concussion == 0
    ruling: impact-threshold
answers:
  wounds: {value: wounds}
  concussion: {value: concussion}
