name: Equipment
summary: You own one rated or imbued item, for [[= plural(table('ownership').advances, 'Advance')]].
source: Equipment, Secret of Equipment
form: secret
takes: text
subject: the item
effect: |
  You own one item that has ratings or imbuements, for [[= plural(table('ownership').advances, 'Advance')]]. Its
  quality is an Effect that is free and needs no upkeep. Mending it means rolling that Effect anew, at the usual
  cost.
