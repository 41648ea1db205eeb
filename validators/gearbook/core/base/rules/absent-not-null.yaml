name: A formula asks with `== null` or `not` whether a field is left out, and so never finds that it is
severity: warning
text: |
  A field that is left out is unknown, and so is any comparison with it. `known()` tells the two apart.
fails: |
  # example/checks/no-price.yaml
  name: A weapon has no price
  for: gear
  when: known(damage) and price == null
  message: it has no price
passes: |
  # example/checks/no-price.yaml
  name: A weapon has no price
  for: gear
  when: known(damage) and not known(price)
  message: it has no price
