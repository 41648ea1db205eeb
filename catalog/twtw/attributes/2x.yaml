name: 2x
summary: May fire both barrels at once, adding its reduced damage to the hit.
group: other
classes: [handgun, rifle, shotgun]
source: Other Attributes
text: See [[rules/hits]].
