name: A file is still called `new-entry`, as the site's template names it
severity: warning
text: |
  A file's name is the entry's address on the site, and what other entries know it by.
fails: |
  # example/gear/new-entry.yaml
  name: Cord
passes: |
  # example/gear/cord.yaml
  name: Cord
