name: What does an attack on an item leave of it?
rule: damage
inputs:
  quality: {like: shared-inputs.quality}
  result:
    like: shared-inputs.result
    title: Attacker's result, or damage in extended conflict
    examples: [1]
  secret: {title: The attacker has Shattering, type: boolean, default: true, examples: [false]}
  extended: {title: In extended conflict, type: boolean, default: false}
  pool:
    title: Pool spent (Shattering in extended conflict)
    type: integer
    minimum: 0
    maximum: null if secret and extended else 0
    default: 0
let:
  raised: result + pool * table('shattering').damage_per_pool if result > 0 else 0
  beats: result > quality
  rolled: {text: "{row('results', result=result).name} ({result})"}
  damage:
    cases:
      - when: extended
        value: raised
        say: In extended conflict, the action does {result} damage to the item.
      - when: beats
        value: quality
        say: "{rolled} beats quality {quality}."
      - when: secret
        value: result
        say: "{rolled} does not beat quality {quality}, but Shattering takes {result} off all the same."
      - value: 0
        say: "{rolled} does not beat quality {quality}, so the item is unharmed."
        ruling: destroying-takes-a-win
  left: max(0, quality - damage)
steps:
  - work_out: damage
  - when: extended and pool > 0 and result > 0
    say: Shattering spends {pool} Pool to raise that to {raised}.
    ruling: shattering-rate
  - when: extended and pool > 0 and result == 0
    say: There is no damage for Pool to increase.
    ruling: shattering-rate
  - when: damage > 0 and left > 0
    say: Its quality falls from {quality} to {left}.
  - when: damage > 0 and left == 0
    say: The item is destroyed.
answers:
  quality: {title: Quality afterwards, value: left}
  destroyed: {value: left == 0}
