name: Sizes
rows:
  - {size: small, slots: 1}
  - {size: large, slots: 2}
