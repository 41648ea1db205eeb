name: What does an attack on an item leave of it?
rule: damage
inputs:
  quality:
    type: integer
    minimum: 1
    maximum: max(column('results', 'result'))
    from: {equipment: working_quality}
  result:
    title: Attacker's result, or damage in extended conflict
    choices: sorted(column('results', 'result'))
    examples: [1]
  secret: {title: The attacker has Shattering, type: boolean, default: true}
  extended: {title: In extended conflict, type: boolean, default: false}
  pool:
    title: Pool spent (Shattering in extended conflict)
    type: integer
    minimum: 0
    maximum: null if secret and extended else 0
    default: 0
let:
  raised: result + pool * table('shattering').damage_per_pool if result else 0
  beats: result > quality
  damage: raised if extended else quality if beats else result if secret else 0
  left: max(0, quality - damage)
  rolled: ask('result-name', result=result).words
steps:
  - when: extended
    say: In extended conflict, the action does {result} damage to the item.
  - when: extended and pool and result
    say: Shattering spends {pool} Pool to raise that to {raised}.
    ruling: shattering-rate
  - when: extended and pool and not result
    say: There is no damage for Pool to increase.
    ruling: shattering-rate
  - when: not extended and beats
    say: "{rolled} beats quality {quality}."
  - when: not extended and not beats and secret
    say: "{rolled} does not beat quality {quality}, but Shattering takes {result} off all the same."
  - when: not extended and not beats and not secret
    say: "{rolled} does not beat quality {quality}, so the item is unharmed."
    ruling: destroying-takes-a-win
  - when: damage and left
    say: Its quality falls from {quality} to {left}.
  - when: damage and not left
    say: The item is destroyed.
answers:
  quality: {title: Quality afterwards, value: left}
  destroyed: {value: left == 0}
