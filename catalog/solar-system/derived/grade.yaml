name: Grade
summary: The name of its quality.
for: equipment
value: row('results', result=quality).name if quality else 'Broken'
