name: Full reload
summary: The cost of loading it from empty, a round at a time, with no failed check.
for: firearms
rule: loading
unit: AP
value: ask('reload', entry=entry).ap
