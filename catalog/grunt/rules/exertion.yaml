name: Daily actions, fatigue and rest
also_called: [exhaustion, tired, sleep, recovery]
summary: Stamina sets the Body actions in a day, the rounds before you tire, and how fast you recover.
order: 80
source: Grunt Checks, the closing stipulations
text: |
  ![[tables/exertion]]

  ## Actions in a day

  Stamina limits how many overall Body actions you can start in one day. To start another, check Strength.
  If that fails, you do not act, and you lose as many hit points as you missed by.

  ## Fatigue

  Stamina also sets how many rounds of an action you get at full power. Each later round starts by taking
  from your overall Body. Strength, Stamina and Agility themselves stay as they are.

  ## Rest

  Every round of rest ends by giving Body back, at a rate set by Stamina. That is the point of a boxer's
  corner, and of a legion's fighting in shifts.
