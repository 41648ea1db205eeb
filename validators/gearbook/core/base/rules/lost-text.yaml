name: The file is legal YAML, but a `#` or a comma would drop or split part of a value
fails: |
  name: Game Trap #9
passes: |
  name: "Game Trap #9"
