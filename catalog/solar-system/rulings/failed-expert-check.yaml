name: A failed Expert check
source: Equipment, on imbued items
rule: imbuements
source_says: The user has to pass the check, and a failure damages the item.
we_do: A failure gives no discount and costs one quality. The item can still be used, at its full cost.
why: The damage is the only penalty that is named, and a result of 0 takes nothing off.
