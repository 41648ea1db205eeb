name: Damage dealt
summary: What it always adds to the damage that its user deals.
for: equipment
rule: equipment
repeats: [effects]
format: sign
let:
  always:
    title: Always amplifies damage by
    value: >
      list(line.by for line in effect_lines
      if line.amplifies and same(line.subject, 'damage') and not line.circumstance)
when: always
value: sum(always)
