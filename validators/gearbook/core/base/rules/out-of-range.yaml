name: A number, or the length of a text or list, is outside what its schema allows
fails: |
  name: Rope
  weight: -1
passes: |
  name: Rope
  weight: 1
