name: A text looks like a number, `true` or `null`
severity: warning
text: |
  It is kept exactly as typed, but other tools would change it, so `gearbook check --fix` puts it in
  quotes.
fails: |
  name: 1873
passes: |
  name: "1873"
