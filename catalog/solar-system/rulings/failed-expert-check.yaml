name: A failed Expert check
source: Equipment, on imbued items
rule: imbuements
order: 50
source_says: The user has to pass the check, and a failure damages the item.
we_do: |
  A failed Expert check gives no discount, and costs the item [[= table('introduction-cost').expert_quality_lost]]
  quality. The item can still be used, if you pay for it.
why: The damage is the only penalty that is named, and a result of 0 takes nothing off.
