name: Winchester Model 1873
summary: A cheap, dependable repeater with a deep magazine, and perhaps the West's commonest gun.
class: rifle
attributes: [cartridge, lever-action]
pistol_calibers: [colt-single-action-army]
year: 1873
source: Rifles
incomplete: true
text: |
  It is made as a rifle and as a carbine, in several calibers: see [[rules/calibers]]. Its Cartridge attribute,
  and that its pistol caliber is the Colt's, are [[rulings/peacemaker-cartridge|our ruling]].
