name: A field's colon or an item's hyphen has no space after it
fails: |
  name: Cord
  weight:2
  size: small
passes: |
  name: Cord
  weight: 2
  size: small
