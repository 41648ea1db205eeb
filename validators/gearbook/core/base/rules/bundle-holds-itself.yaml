name: A bundle holds itself, directly or through other bundles, so it has no total
needs: x-counts
fails: |
  # example/gear/kit.yaml
  name: Kit
  contents: [rope (2), kit]
passes: |
  # example/gear/kit.yaml
  name: Kit
  contents: [rope (2)]
