name: Bravery
also_called: [spook, panic, morale, bolt]
summary: >
  A mount tests Bravery at TN [[= table('bravery').gunshot_tn]] when shot at, or at TN
  [[= table('bravery').fear_tn]] + [[= table('bravery').tn_per_fear]] × Fear, and bolts if it fails.
order: 150
source: Mounts, Bravery
text: |
  ## Gunfire

  A horse tests at [[rules/terms|TN]] [[= table('bravery').gunshot_tn]] when a shot is aimed at it or at its
  rider. With Bravery [[= table('bravery').steady_from]] or more it tests only when it is hit, or when its rider
  is killed or knocked out. On a failure it bolts at top speed, in the direction shown by an Action Card's
  clock face, until the rider gets it in hand.

  ## Fear

  A horse tests against a Fearsome creature only when that creature spends an action on its Fear, as in
  chapter 7 of the game. The TN is [[= table('bravery').fear_tn]], plus [[= table('bravery').tn_per_fear]] for
  each level of Fear. On a failure it runs from the danger until a rider, if it has one, gets it in hand.

  To a horse, a Terrifying humanoid is merely Fearsome. Against a monstrous Terror, the Judge decides
  whether it tests.

  ![[tables/bravery]]
