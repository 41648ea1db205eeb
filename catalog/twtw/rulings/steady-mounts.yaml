name: Bravery 2 is proof against gunfire only
rule: bravery
source: Mounts, Bravery
source_says: |
  Horses of Bravery 2 or more are spared tests, in the paragraph on gunshots. The one on Fear has no such
  line.
we_do: |
  A horse with Bravery [[= table('bravery').steady_from]] or more skips tests for gunfire, unless it is hit or
  its rider is down. It always tests against Fear.
why: The exceptions are both about being shot, and Fear has its own TN.
