name: Loose powder reload
summary: The cost of loading it from empty without paper cartridges.
for: firearms
rule: loading
unit: AP
when: known(loose_powder_ap) and not has(attributes, 'cartridge')
value: ask('reload', action='percussion', rounds=ammo, load_ap=loose_powder_ap).ap
