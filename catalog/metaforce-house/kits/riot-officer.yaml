name: Riot Officer
source: House armory
summary: Modern gear, padded against clubs and stones.
size: medium
worn: [riot-gear]
wielded: [shock-baton, round-shield]
carried: [revolver, flashlight, first-aid-kit]
