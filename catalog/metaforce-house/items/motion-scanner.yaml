name: Motion Scanner
source: House armory
effect: Shows whatever moves within 60 ft.
usage: universal
durability: reusable
cooldown: 10 minutes
