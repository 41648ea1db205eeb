name: Flare Lantern
source: House armory
effect: Lights everything within 30 ft.
usage: universal
durability: reusable
enhancements:
  - {enhancement: activated-effect, rank: 1, effect: a flash that dazzles one foe}
