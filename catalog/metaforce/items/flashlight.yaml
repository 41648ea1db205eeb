name: Flashlight
source: Items, Universal
effect: Gives light while it is switched on and has power.
usage: universal
incomplete: true
