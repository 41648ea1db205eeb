name: A photo says where it was taken
severity: warning
text: |
  A phone notes its GPS position in each photo. The site's copies have none, but anyone who can see the repository can
  read it from the file. `gearbook check --fix` takes it out, and leaves the pixels as they are.

  A photo that is committed already keeps its position in git's history.
fails: |
  # example/gear/sling.yaml
  name: Sling
  image: sling.jpg
  # example/gear/sling.jpg
  <a photo with a position>
passes: |
  name: Short Spear
  image: spear.png
