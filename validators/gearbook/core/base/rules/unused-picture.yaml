name: No entry or text shows this picture
severity: warning
text: |
  A picture's name alone does not tie it to an entry. One that nothing names is left off the site.
fails: |
  # example/gear/torch.yaml
  name: Torch
  price: 2 cp
  weight: 1
  size: small
passes: |
  # example/gear/torch.yaml
  name: Torch
  price: 2 cp
  weight: 1
  size: small
  image: torch.png
