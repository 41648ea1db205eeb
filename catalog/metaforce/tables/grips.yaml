name: Grips (our rulings)
summary: The source prints no such table. It sets out our rulings on Complications and on light and heavy weapons.
source: Our rulings on Weapons, Handedness
rows:
  - {handedness: light, hands: 1, one_hand: fine, two_hands: fine, size_shift: -1}
  - {handedness: one-handed, hands: 1, one_hand: fine, two_hands: fine, size_shift: 0}
  - {handedness: two-handed, hands: 2, one_hand: complication, two_hands: fine, size_shift: 0}
  - {handedness: heavy, hands: 2, one_hand: unusable, two_hands: complication, size_shift: +1}
