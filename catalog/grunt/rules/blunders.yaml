name: Blunders
also_called: [fumble, botch, critical failure]
summary: After a blunder, check Strength for injury, Stamina to carry on, and Agility for how badly it went.
order: 30
source: Specific Body Check
text: |
  When an overall Body check ends in a blunder, such as a stumble, make three specific [[rules/checks|checks]],
  each on a [[= row('dice', check='specific').die]].

  1. **Strength:** are you hurt? On a failure, lose as many hit points as you missed by.
  2. **Stamina:** can you carry on? On a failure, you must take up a different action. A runner might creep
     on, hide until dawn, or draw the sentries off.
  3. **Agility:** how bad was it? Roll this however the others went. What you miss by measures the trouble,
     such as the number of enemies who hear you.
