name: A number, or the length of a text or list, is outside what its schema allows
fails: |
  name: Cord
  weight: -1
passes: |
  name: Cord
  weight: 1
