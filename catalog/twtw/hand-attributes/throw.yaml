name: Throw
summary: May be thrown, with the stats of a muscle-powered weapon.
needs: [thrown_as]
source: Hand Weapons, Attributes
text: See [[rules/muscle-powered-weapons]].
