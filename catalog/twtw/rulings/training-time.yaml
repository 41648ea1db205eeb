name: Whose Knowledge, and the shortest increment
rule: mounts
order: 1
source: Mounts, Training
source_says: An increment is 8 weeks less Knowledge. It does not say whose, or what happens at 8 and above.
we_do: |
  The Knowledge that shortens a mount's practice increment is the trainer's. An increment is at least
  [[= plural(table('training').least_weeks, 'week')]].
why: The trainer makes the check, and practice cannot take no time at all.
