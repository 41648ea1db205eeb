name: A number, or the length of a list, is above the field that its schema names in `x-at-most`
needs: x-at-most
fails: |
  name: Wand
  capacity: 3
  charges: 4
passes: |
  name: Wand
  capacity: 3
  charges: 3
