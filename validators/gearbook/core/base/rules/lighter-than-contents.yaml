name: A bundle weighs less than what it holds
severity: warning
needs: x-counts
text: |
  A bundle's own weight and price stand for the whole. If they are for the empty thing, as a sack's are, give its kind a
  yes-or-no field with `"x-container": true`, and say yes there. Totals then add its contents.
fails: |
  name: Sack
  weight: 1
  contents: [rope]
passes: |
  name: Sack
  weight: 20
  contents: [rope]
