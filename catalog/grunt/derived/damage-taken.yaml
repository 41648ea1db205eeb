name: Damage taken
summary: What it always takes off the damage that its user suffers.
for: equipment
rule: equipment
repeats: [effects]
format: sign
let:
  always:
    title: Always reduces damage by
    value: >
      list(line.by for line in effect_lines
      if not line.amplifies and same(line.subject, 'damage') and not line.circumstance)
when: always
value: -sum(always)
