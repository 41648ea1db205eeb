name: A club against riot gear
source: House armory
rule: protection
order: 20
text: Riot gear's Damage Reduction is for blunt damage.
question: mitigate
inputs: {entry: riot-gear, damage: 9, type: blunt}
expect: {damage: 7}
