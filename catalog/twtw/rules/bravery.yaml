name: Bravery
also_called: [spook, panic, morale, bolt]
summary: A mount tests Bravery when shot at or faced with Fear, and bolts if it fails.
order: 150
source: Mounts, Bravery
text: |
  ![[tables/bravery]]

  ## Gunfire

  A horse tests when a shot is aimed at it or at its rider. One that is brave enough tests only when it is
  hit, or when its rider is killed or knocked out. On a failure it bolts at top speed, in the direction
  shown by an Action Card's clock face, until the rider gets it in hand.

  ## Fear

  A horse tests against a Fearsome creature only when that creature spends an action on its Fear. On a
  failure it runs from the danger until a rider, if it has one, gets it in hand.

  To a horse, a Terrifying humanoid is merely Fearsome. Against a monstrous Terror, the Judge decides
  whether it tests.
