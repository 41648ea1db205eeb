name: Poor Quality
summary: Worn out or badly made. The price shown is still a standard one's, for the Judge to lower.
for: [gear, firearms, muscle-weapons, hand-weapons, accessories]
excludes: [improvised-quality]
when: default(quality, 'standard') == 'standard'
refuse: it is of {quality} quality already
becomes: {quality: poor}
source: Tool Quality
text: See [[rules/tool-quality]]. That it has no price of its own is [[rulings/tool-prices|our ruling]].
