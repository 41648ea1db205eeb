name: A weapon that needs a matching size
source: Weapons, Handedness
rule: handedness
source_says: Firearms and the like may need a wielder of their own size.
we_do: Each such weapon is marked. For a wielder of any other size it is ineffective.
why: The source leaves it open which weapons these are, so the choice belongs with each weapon.
