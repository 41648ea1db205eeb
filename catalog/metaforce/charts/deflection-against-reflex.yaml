name: What Deflection costs in Reflex
for: rules/armor
style: lines
each:
  - row in table('armor-templates').rows if row.maximum
  - deflection in range(row.maximum + 1)
x: deflection
series:
  - name: "{row.template:title}"
    value: -ask('armor-reflex', template=row.template, deflection=deflection).reflex
x_title: Deflection
y_title: Reflex lost
