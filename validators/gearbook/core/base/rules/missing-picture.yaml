name: A picture is named, but its file is not there
text: |
  `image`, and `![words](NAME.png)` in a text, name a file in the same folder. Capitals count. In a text, or where
  the schema lets an entry have any field, this is a warning.
fails: |
  name: Sling
  image: sling.png
passes: |
  name: Short Spear
  image: spear.png
