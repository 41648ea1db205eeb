name: Counter-measures cancel point for point
source: Enhancements
rule: enhancements
source_says: A Shield Bonus works against Homing and Fortification against Piercing, but not how.
we_do: Each point cancels one point of the bonus that it counters. Any left over does nothing.
why: They are named as answers to those bonuses, so they should not help against a weapon that has neither.
