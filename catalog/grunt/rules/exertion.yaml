name: Daily actions, fatigue and rest
also_called: [exhaustion, tired, sleep, recovery]
summary: >-
  Each point of Stamina gives [[= plural(table('exertion').daily_actions, 'Body action')]] a day,
  [[= plural(table('exertion').fresh_rounds, 'round')]] before you tire, and [[= table('exertion').recovery]] Body back
  in a round of rest. Once tired, you lose [[= table('exertion').body_lost]] Body a round.
order: 80
source: Grunt Checks, the closing stipulations
text: |
  ![[tables/exertion]]

  ## Actions in a day

  In one day you can start [[= plural(table('exertion').daily_actions, 'overall Body action')]] for each point of
  Stamina. To start another, check Strength. If that fails, you do not act, and you lose as many hit points as you missed by.

  ## Fatigue

  In an action you get [[= plural(table('exertion').fresh_rounds, 'round')]] at full power for each point of Stamina.
  Each later round starts by taking [[= table('exertion').body_lost]] from your overall Body.
  Strength, Stamina and Agility themselves stay as they are.

  ## Rest

  Every round of rest ends by giving back [[= table('exertion').recovery]] Body for each point of Stamina.
  That is the point of a boxer's corner, and of a legion's fighting in shifts.
