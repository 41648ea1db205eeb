name: A rifle in a pistol caliber
also_called: [calibre, rechamber]
summary: A rifle made for a pistol's cartridge has that pistol's damage and penetration.
order: 100
source: Rifles
text: |
  The [[firearms/winchester-model-1873]] can be bought to take a handgun's cartridge, such as that of the
  [[firearms/colt-single-action-army]]. It then hits with the handgun's damage and penetration. In every
  other way it is still the rifle.
