name: Grade
summary: The name of its quality.
for: equipment
rule: equipment
value: row('results', result=quality).name if quality else 'Broken'
