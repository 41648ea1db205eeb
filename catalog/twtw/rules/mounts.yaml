name: Mounts and training
also_called: [riding, taming]
summary: >
  An increment of practice is [[= table('training').weeks]] weeks less Knowledge, and a new level takes
  [[= table('training').increments]] for each level. Then check at TN [[= table('training').tn]] +
  [[= table('training').tn_per_level]] × the level.
order: 140
source: Mounts, Training
text: |
  A listed price buys an average animal that is saddle broken and knows nothing more. A horse can learn two
  skills, both based on Essence: **Training** and [[rules/bravery|Bravery]].

  Training covers simple tasks and tricks, like coming at a call. In a fight it lets the horse stomp, using
  Strength.

  ## Teaching a level

  1. Find the practice increment: [[= table('training').weeks]] weeks, less Knowledge.
  2. Practice for at least [[= plural(table('training').increments, 'increment')]] for each level, counting the new one.
  3. Check Animal Care or Cowboy at [[rules/terms|TN]] [[= table('training').tn]], plus
     [[= table('training').tn_per_level]] times the new level. On a success, the horse has it.

  ![[tables/training]]

  Bravery is taught in the same way, and also comes with experience.
