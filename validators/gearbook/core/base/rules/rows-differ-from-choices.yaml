name: A schema's choices are the rows of a table (`x-rows`), and one has changed without the other
fails: |
  # example/tables/sizes.yaml
  name: Sizes
  rows:
    - {size: small}
passes: |
  # example/tables/sizes.yaml
  name: Sizes
  rows:
    - {size: small}
    - {size: large}
