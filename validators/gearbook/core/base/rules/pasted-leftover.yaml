name: A code fence, a diff's signs or the like was pasted along with the entry
fails: |
  ```yaml
  name: Cord
  ```
passes: |
  name: Cord
