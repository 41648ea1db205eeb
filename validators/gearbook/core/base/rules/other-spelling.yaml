name: A field or value has one clear meaning, but is not spelled as the schema spells it
severity: warning
text: |
  It is read with that meaning. Editors and other tools are stricter, so `gearbook check --fix` rewrites
  it.
fails: |
  name: Cord
  size: Small
passes: |
  name: Cord
  size: small
