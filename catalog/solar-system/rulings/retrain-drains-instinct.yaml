name: The warhorse's Retrain drains Instinct
source: Equipment, on imbued items
rule: imbuements
order: 60
source_says: Two of the warhorse's imbuements are marked Vigor and one Instinct. Retrain has no mark.
we_do: |
  The warhorse's Retrain imbuement drains Instinct, so the horse costs 2 Vigor and 2 Instinct.
why: The horse is said to cost 2 Vigor and 2 Instinct, which leaves one point of Instinct to account for.
