name: "`needs` names a field that no kind of this game has, so nothing could list this entry"
fails: |
  # example/traits/bulky.yaml
  name: Bulky
  needs: [wieght]
passes: |
  # example/traits/bulky.yaml
  name: Bulky
  needs: [weight]
