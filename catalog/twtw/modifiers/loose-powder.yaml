name: Loose Powder
summary: Loaded without paper cartridges, which takes longer.
for: firearms
when: known(loose_powder_ap)
sets:
  load_ap: loose_powder_ap
source: Handguns
text: See [[rules/loading]].
