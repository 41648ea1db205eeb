name: A pistol duel still rolls Kit
rule: grunt-checks
order: 90
source: Grunt Checks, and the closing stipulations
source_says: |
  A Grunt check brings in abilities from outside the one that governs the action. A duel rolls Kit, and pistol
  duels are named as a use. Yet firearms act under Mind, and Kit is a part of Mind.
we_do: |
  A duel with any weapon rolls Kit for advantage and Social for disadvantage, even when the weapon acts under
  Mind, as a pistol does. Any other Grunt check rolls abilities from outside the action.
why: The author brings Grunt checks in for the sake of firearms, and gives no other rolls for a duel.
