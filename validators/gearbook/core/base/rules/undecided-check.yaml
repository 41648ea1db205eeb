name: A game's check could not be decided for any entry, nor for an example, so nothing shows that it works
severity: warning
text: |
  A check that needs an unknown value neither fails nor passes. `gearbook check --skipped` says what each entry lacks.
fails: |
  # example/checks/overcharged.yaml
  name: A weapon has too many charges
  for: gear
  when: charges > damage.max
  message: it has too many charges
passes: |
  # example/checks/overcharged.yaml
  name: A weapon has too many charges
  for: gear
  when: known(charges) and known(damage) and charges > damage.max
  message: it has too many charges
