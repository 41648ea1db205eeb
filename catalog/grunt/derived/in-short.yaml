name: In short
summary: "Its effects on one line: a plus for what it amplifies, and a minus for what it reduces."
for: equipment
rule: equipment
repeats: [effects]
value: join(effect_phrases, '; ')
