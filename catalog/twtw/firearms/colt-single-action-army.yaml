name: Colt Single Action Army
summary: The Peacemaker, sold everywhere, from the long Cavalry model to the short Gunslinger.
also_called: [Peacemaker]
class: handgun
attributes: [single-action]
caliber: ".45"
year: 1873
source: Handguns
incomplete: true
text: Its caliber is [[rulings/peacemaker-cartridge|our ruling]].
