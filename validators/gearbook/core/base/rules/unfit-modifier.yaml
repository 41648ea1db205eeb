name: A variant lists a modifier that its base cannot take
text: |
  A modifier's `for` and `when` say what can take it, and its `requires` and `excludes` name other modifiers.
fails: |
  name: Fine Rope
  based_on: rope
  with: [masterwork]
passes: |
  name: Fine Spear
  based_on: spear
  with: [masterwork]
