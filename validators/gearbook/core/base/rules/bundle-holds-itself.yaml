name: A bundle holds itself, directly or through other bundles, so it has no total
fails: |
  # example/gear/kit.yaml
  name: Kit
  contents: [rope (2), kit]
passes: |
  # example/gear/kit.yaml
  name: Kit
  contents: [rope (2)]
