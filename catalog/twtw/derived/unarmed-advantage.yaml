name: Advantage against the unarmed
summary: Its advantage factor when the foe has no weapon.
for: hand-weapons
rule: hand-weapons
value: advantage + table('hand-to-hand').unarmed_advantage
