name: A file has `adds`, `removes`, `with` or `withdrawn`, but nothing that it could change
text: |
  The first three need `based_on` or `amends`, and `withdrawn` needs `amends`.
fails: |
  name: Javelin
  adds: {traits: [light]}
passes: |
  name: Javelin
  based_on: spear
  adds: {traits: [light]}
