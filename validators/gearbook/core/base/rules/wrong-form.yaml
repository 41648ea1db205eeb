name: A text is not in the form that its field takes, such as dice notation
fails: |
  name: Club
  damage: 1d
passes: |
  name: Club
  damage: 1d4
