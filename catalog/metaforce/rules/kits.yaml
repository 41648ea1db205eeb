name: A whole kit
also_called: [loadout, inventory, encumbrance, carrying]
summary: Your size decides which outfits fit and how you hold each weapon. Deflection, Reflex and speed come from the outfit that you wear.
source: Equipment; Weapons, Handedness; Armour & Outfits
order: 100
text: |
  A kit is all that one character wears, wields and carries. The source has no such list, so this page
  only gathers its rules:

  1. Start from the character's **size**.
  2. An [[rules/outfits|outfit]] counts only while it is worn, and only if it fits. It gives the
     [[rules/armor|Deflection, Reflex penalty and speed]], any
     [[rules/protection|Damage Reduction or Resistance]], and any
     [[rules/enhancements|Evasion, Shield Bonus or Fortification]].
  3. Each weapon has a [[rules/handedness|grip]] for that size: one hand or two, perhaps with a
     Complication, or none at all.
  4. [[rules/items|Items]] are carried, and change none of these.

  The source has no prices and no limit on what is carried. Nor does a kit count hands, since a weapon may
  be held in another limb, and a character can change weapons.
