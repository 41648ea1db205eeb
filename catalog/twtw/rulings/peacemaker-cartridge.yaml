name: The Winchester's pistol caliber is the Peacemaker's .45
rule: calibers
order: 2
source: Handguns; Rifles
source_says: |
  The Winchester is sold in *the* pistol caliber, but no pistol is named for it. A .45 "Peacemaker" is mentioned
  among its models. The Colt Single Action Army has that nickname, and is given no caliber.
we_do: |
  The [[firearms/colt-single-action-army]] is a .45. The [[firearms/winchester-model-1873]] fires cartridges, and
  its pistol caliber is that Colt's.
why: The nickname is all that ties the rifle to any one handgun.
