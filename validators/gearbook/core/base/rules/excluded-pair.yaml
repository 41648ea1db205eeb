name: An entry lists two things of which one `excludes` the other
needs: x-ref
fails: |
  name: Maul
  weight: 10
  traits: [light, heavy]
passes: |
  name: Maul
  weight: 10
  traits: [heavy]
