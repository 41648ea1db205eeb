name: Counter-measures cancel point for point
source: Enhancements
rule: enhancements
order: 30
source_says: A Shield Bonus works against Homing, and Fortification against Piercing. It does not say how.
we_do: Each point of Shield Bonus cancels a point of the attacker's Homing, and each point of Fortification a point of Piercing. Any left over does nothing.
why: They are named as answers to those bonuses, so they should not help against a weapon that has neither.
