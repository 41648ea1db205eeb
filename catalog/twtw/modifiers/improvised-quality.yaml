name: Improvised Quality
summary: Thrown together, and bad at its job. The price shown is still a standard one's, for the Judge to lower.
for: [gear, firearms, muscle-weapons, hand-weapons, accessories]
when: default(quality, 'standard') == 'standard'
refuse: it is of {quality} quality already
becomes: {quality: improvised}
source: Tool Quality
text: See [[rules/tool-quality]]. That it has no price of its own is [[rulings/tool-prices|our ruling]].
