name: A weapon that needs a matching size
source: Weapons, Handedness
rule: handedness
order: 30
source_says: Firearms and the like may need a wielder of their own size.
we_do: A firearm or other intricate weapon says in its entry if it needs a matching size. It is then ineffective for a wielder of any other size.
why: The source leaves it open which weapons these are, so the choice belongs with each weapon.
