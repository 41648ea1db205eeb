name: "`formerly` has a name that another entry uses, so a link to it could mean either"
fails: |
  name: Cord
  formerly: [rope]
passes: |
  name: Cord
  formerly: [twine]
