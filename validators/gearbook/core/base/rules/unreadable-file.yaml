name: A file or folder cannot be opened, or is a link to something outside the project
text: |
  Such a link is never followed, so a pull request cannot publish a file from the machine that checks it.
fails: |
  # example/gear/tent.yaml -> ../../../../elsewhere.yaml
passes: |
  # example/gear/tent.yaml
  name: Tent
