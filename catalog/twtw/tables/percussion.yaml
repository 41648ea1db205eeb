name: Loading cap and ball
summary: The Coordination check for one attempt to load a Percussion revolver.
source: Shot Attributes
rows:
  - {chambers: 1, tn: 4}
  - {chambers: 2, tn: 6}
