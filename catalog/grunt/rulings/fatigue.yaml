name: When fatigue starts and stops
rule: exertion
order: 110
source: Grunt Checks, the closing stipulations
source_says: |
  After as many rounds as Stamina, a point of Body goes at the start of every round. No end is given.
we_do: |
  Fatigue first takes Body in round Stamina + 1. The losses add up, until Body is 0. Rest brings Body back no
  higher than it began.
why: A loss in every round, and a rate of recovery, make sense only if the losses add up.
