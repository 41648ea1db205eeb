name: Advances to own
summary: What owning it costs. Only an item with ratings or imbuements costs anything.
for: equipment
rule: ownership
value: table('ownership').advances if ratings or imbuements else 0
