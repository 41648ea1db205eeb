name: An entry lists something that `requires` another entry, or `needs` a field, and lacks that
needs: x-ref
text: |
  An `incomplete` entry may lack a field that is needed.
fails: |
  name: Maul
  traits: [heavy]
passes: |
  name: Maul
  weight: 10
  traits: [heavy]
