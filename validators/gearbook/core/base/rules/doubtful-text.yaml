name: The file is read as it stands, but that is probably not what was meant
severity: warning
fails: |
  name: Cord
  text: |
    Fifty feet of hemp.
    weight: 2
passes: |
  name: Cord
  text: |
    Fifty feet of hemp.
  weight: 2
