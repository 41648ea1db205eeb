name: 1851 Colt
summary: The forerunner of the .44 Army, with a smaller, lighter cylinder on the same frame.
class: handgun
attributes: [percussion]
load_ap: 6
loose_powder_ap: 8
year: 1851
source: Handguns
incomplete: true
text: |
  Its own loading cost is for paper cartridges. Loose powder takes longer. Its name is
  [[rulings/the-1851|our ruling]].
