name: A pack withdraws an entry that another entry or a formula still names
needs: extends
text: |
  A link in a text does not count: it becomes plain words.
fails: |
  # ours/game.yaml
  {format: 1, name: Ours, license: unknown, extends: example}
  # ours/gear/spear.yaml
  amends: example/gear/spear
  withdrawn: true
passes: |
  # ours/game.yaml
  {format: 1, name: Ours, license: unknown, extends: example}
  # ours/gear/iron-spear.yaml
  amends: example/gear/iron-spear
  withdrawn: true
