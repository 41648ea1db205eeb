name: Deadly
summary: "Wounds easily: every wound takes the same damage."
source: Hand Weapons, Attributes
text: Any weapon that lacks Impact is Deadly. See [[rules/damage]].
