name: Lethal
summary: Each damage bump is worth a damage die plus 2.
group: other
source: Other Attributes
text: Damage bumps and the damage die are in [[rules/terms|another chapter]]. See also [[rulings/fixed-damage]].
