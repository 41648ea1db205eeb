name: TN for its next Training
summary: The trainer's check to raise its Training by a level.
for: mounts
rule: mounts
value: ask('training', entry=entry, knowledge=0).tn
