name: Mounts and training
also_called: [riding, taming]
summary: Practice for an increment per level, shortened by Knowledge, then pass a check to raise Training or Bravery.
order: 140
source: Mounts, Training
text: |
  A listed price buys an average animal that is saddle broken and knows nothing more. A horse can learn two
  skills, both based on Essence: **Training** and [[rules/bravery|Bravery]].

  Training covers simple tasks and tricks, like coming at a call. In a fight it lets the horse stomp, using
  Strength.

  ## Teaching a level

  1. Find the practice increment: the table's weeks, less Knowledge.
  2. Practice for at least the increments that the new level needs.
  3. Check Animal Care or Cowboy against the TN for that level. On a success, the horse has it.

  ![[tables/training]]

  Bravery is taught in the same way, and also comes with experience.
