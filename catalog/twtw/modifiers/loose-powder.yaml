name: Loose Powder
summary: Loaded without paper cartridges, which takes longer.
for: firearms
when: known(loose_powder_ap)
refuse: it has no other loading cost for loose powder
sets:
  load_ap: loose_powder_ap
source: Handguns
text: See [[rules/loading]].
