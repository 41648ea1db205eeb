name: "`formerly` has a name that Windows reserves, so the site cannot be built there"
severity: warning
fails: |
  name: Cord
  formerly: [aux]
passes: |
  name: Cord
  formerly: [twine]
