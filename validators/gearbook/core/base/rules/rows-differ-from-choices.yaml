name: A schema's choices are the rows of a table (`x-rows`), and one has changed without the other
needs: x-rows
fails: |
  # example/tables/sizes.yaml
  name: Sizes
  rows:
    - {size: small, slots: 1}
passes: |
  # example/tables/sizes.yaml
  name: Sizes
  rows:
    - {size: small, slots: 1}
    - {size: large, slots: 2}
