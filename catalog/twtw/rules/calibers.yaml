name: A rifle in a pistol caliber
also_called: [calibre, rechamber]
summary: A rifle made for a pistol's cartridge has that pistol's damage and penetration.
order: 100
source: Rifles
text: |
  The [[firearms/winchester-model-1873]] can be bought in a [[modifiers/pistol-caliber|pistol caliber]]. It then
  hits with the damage and penetration of that pistol's cartridge. In every other way it is still the rifle.
