name: In short
summary: "Its effects on one line: a plus for what it amplifies, and a minus for what it reduces."
for: equipment
value: join(effect_phrases, '; ')
