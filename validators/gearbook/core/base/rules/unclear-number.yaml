name: A number can be read in two ways, or cannot be kept exactly
text: |
  `1,000` is a thousand in some countries and one in others.
fails: |
  name: Cord
  weight: 1,000
passes: |
  name: Cord
  weight: 1000
