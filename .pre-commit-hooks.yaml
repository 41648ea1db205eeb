- id: gearbook-check
  name: Check the Gearbook catalog
  description: Reports every problem in the catalog. Give it `args` of [--fix] or [--strict] for more.
  entry: gearbook hook
  language: python
  # An edit to one file can break another, and so can a deletion, which pre-commit never lists.
  pass_filenames: false
  always_run: true
  # Or a pass would hide its warnings, and its note of files that git does not track.
  verbose: true
  # Or it would also run for a commit's message, and after each checkout.
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: "3.2.0"
