name: Reflex
summary: The wearer's penalty to Reflex, after enhancements.
for: armor
rule: armor
value: ask('armor-reflex', template=template, deflection=own_deflection, eased=eased_reflex).reflex
