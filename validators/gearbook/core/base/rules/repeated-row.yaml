name: Two rows of a list agree in the fields that should tell them apart (`x-key`)
needs: x-key
text: |
  The rules would read the first and pass over the other.
fails: |
  # example/tables/sizes.yaml
  name: Sizes
  rows:
    - {size: small, slots: 1}
    - {size: large, slots: 2}
    - {size: large, slots: 3}
passes: |
  # example/tables/sizes.yaml
  name: Sizes
  rows:
    - {size: small, slots: 1}
    - {size: large, slots: 3}
