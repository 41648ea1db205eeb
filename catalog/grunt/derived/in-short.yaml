name: In short
summary: "Its effects on one line: a plus for what it amplifies, and a minus for what it reduces."
for: equipment
rule: equipment
repeats: [effects]
let:
  phrases:
    title: Each effect
    value: list(line.phrase for line in effect_lines)
value: join(phrases, '; ')
