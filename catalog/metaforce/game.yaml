format: 1
name: Metaforce
summary: Weapons, armor and items for characters of any size, from diminutive to gargantuan.
authors: [AlienOvan (Magic Window Studios)]
source: The Metaforce wiki's Equipment page, as of October 2024
url: https://metaforce.magicwindowstudios.com/wiki
license: unknown
unofficial: true
notice: The source calls itself incomplete, and asks readers not to treat it as settled rules yet.
accent: "#3d4fb5"
kinds: [weapons, armor, items, kits]
text: |
  Metaforce is by AlienOvan of Magic Window Studios, and all rights in it stay with them. We know of no
  licence for it, so this catalog carries its names and numbers and explains them in its own words.

  The Equipment page gives procedures and tables, but no finished piece of equipment. The few things that
  it mentions are listed with what it says of them, and are marked incomplete. It has no prices and no
  stats for shields. [[rules/terms|Complications, Metaphors, Evasion and attack rolls]] belong to other
  pages of the wiki; of those, only the meta-dice are given here.
