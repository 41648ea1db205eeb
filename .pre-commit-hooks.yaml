- id: gearbook-check
  name: Check the Gearbook catalog
  description: Reports every problem in the catalog. Give it `args` of [--fix] or [--strict] for more.
  entry: gearbook check
  language: python
  # An edit to one file can break another, and so can a deletion, which pre-commit never lists.
  pass_filenames: false
  always_run: true
