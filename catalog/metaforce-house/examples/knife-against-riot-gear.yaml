name: A knife against riot gear
source: House armory
rule: protection
order: 30
text: Riot gear takes nothing off damage of any other type.
question: mitigate
inputs: {entry: riot-gear, damage: 9, type: pierce}
expect: {damage: 9}
