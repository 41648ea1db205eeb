name: Training a mount
summary: The time and the check to teach a mount a level.
source: Mounts, Training
weeks: 8
least_weeks: 1
increments: 1
tn: 3
tn_per_level: 2
text: The shortest increment is [[rulings/training-time|our ruling]].
