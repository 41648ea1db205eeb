name: A game states a value, and a pack that fills its gaps still stands in for it
needs: extends
severity: warning
text: |
  A pack with `fills_gaps: true` gives only what its game lacks. To overrule the game on purpose in such a
  pack, list the field under `removes` as well. Any other pack may replace what it likes.
fails: |
  # ours/game.yaml
  {format: 1, name: Ours, license: unknown, extends: example, fills_gaps: true}
  # ours/gear/rope.yaml
  amends: example/gear/rope
  weight: 8
passes: |
  # ours/game.yaml
  {format: 1, name: Ours, license: unknown, extends: example, fills_gaps: true}
  # ours/gear/rope.yaml
  amends: example/gear/rope
  size: large
