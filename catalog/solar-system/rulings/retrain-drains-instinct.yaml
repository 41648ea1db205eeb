name: The warhorse's Retrain drains Instinct
source: Equipment, on imbued items
rule: imbuements
source_says: Two of the warhorse's imbuements are marked Vigor and one Instinct. Retrain has no mark.
we_do: Count Retrain as the horse's second point of Instinct.
why: The horse is said to cost 2 Vigor and 2 Instinct, which leaves one point of Instinct to account for.
