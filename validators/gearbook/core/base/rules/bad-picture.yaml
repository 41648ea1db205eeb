name: A picture's file is damaged, too large, or no picture at all
text: |
  A picture is a PNG, JPEG or WebP file of up to 5 MB and 25 million pixels. In a text, or where the schema lets an
  entry have any field, this is a warning.
fails: |
  # example/gear/sling.yaml
  name: Sling
  image: sling.png
  # example/gear/sling.png
  A sling, seen from above.
passes: |
  name: Short Spear
  image: spear.png
