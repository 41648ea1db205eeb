name: Impact
summary: "Blunt: the first wound takes more damage, and the wielder's Strength damage is added."
excludes: [deadly]
needs: [impact]
source: Hand Weapons, Attributes
text: See [[rules/damage]].
