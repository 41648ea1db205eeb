name: Steady under fire
summary: Whether it skips the Bravery test for a shot that neither hits it nor downs its rider.
for: mounts
rule: bravery
let:
  must_test:
    title: Must test when shot at
    value: ask('bravery', entry=entry, threat='gunshot').must_test
value: not must_test
