name: My Amazing Warhorse
summary: A trained horse of northern stock, which tramples foes and sees spirits.
source: Equipment, My Amazing (4) Warhorse
quality: 4
ratings:
  - {value: +3, scope: charging in formation}
  - {value: +2, scope: against infantry}
  - {value: +1, scope: fighting outdoors}
  - {value: +1, scope: traveling overland}
imbuements:
  - {secret: expert (Cavalry), pool: vigor}
  - {secret: mighty-blow, pool: vigor}
  - {secret: spirit-sight, pool: instinct}
  - {secret: "retrain (Cavalry, Instinct)", pool: instinct}
text: |
  A horse might just as well be scenery, or a character. Treating it as equipment says that it does nothing
  of note until its rider uses it.

  It costs nothing to have the horse in a scene, but any use of it, even of a rating, calls for the
  introduction cost. A Cavalry (Vigor) check lowers that. The source marks no Pool beside Retrain:
  Instinct is [[rulings/retrain-drains-instinct|our reading]] of the horse's total.
