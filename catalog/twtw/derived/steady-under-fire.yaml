name: Steady under fire
summary: Whether it skips the Bravery test for a shot that neither hits it nor downs its rider.
for: mounts
rule: bravery
value: not ask('bravery', entry=entry, threat='gunshot').must_test
