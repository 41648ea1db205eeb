name: Accurate
summary: After an Aim action, the shot gains as many upgrades as the number in brackets.
group: other
takes: integer
source: Other Attributes
text: The first aim, which only removes the penalty, does not count. See [[rules/shooting]].
