name: Deadly
summary: Each wound takes damage of [[= row('wounds', kind='deadly').first]] × the target's size.
source: Hand Weapons, Attributes
text: Any weapon that lacks Impact is Deadly. See [[rules/damage]].
