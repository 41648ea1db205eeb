name: Impact
summary: "Blunt: the first wound takes more damage, and the wielder's Strength damage is added."
excludes: [deadly]
needs: [impact_value]
source: Hand Weapons, Attributes
text: See [[rules/damage]].
