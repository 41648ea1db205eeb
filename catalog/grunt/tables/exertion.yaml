name: Exertion
summary: How far Stamina carries a character.
source: Grunt Checks, the closing stipulations
daily_actions: 1
fresh_rounds: 1
body_lost: 1
least_body: 0
recovery: 1
text: The lowest Body is [[rulings/fatigue|our ruling]].
