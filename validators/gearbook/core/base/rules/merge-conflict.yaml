name: Git could not merge two edits, and left both in the file
fails: |
  name: Cord
  <<<<<<< ours
  weight: 2
  =======
  weight: 3
  >>>>>>> theirs
passes: |
  name: Cord
  weight: 3
