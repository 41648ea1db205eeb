name: "A text has marks of its way here: joined letters from a PDF, a wrong encoding, curly quotes round it"
severity: warning
fails: |
  name: Ri<U+FB02>e
passes: |
  name: Rifle
