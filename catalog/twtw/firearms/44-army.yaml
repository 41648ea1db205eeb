name: .44 Army
summary: Colt's common cap-and-ball revolver of 1860, loaded with a built-in ram.
class: handgun
attributes: [percussion, single-action]
load_ap: 6
loose_powder_ap: 8
caliber: ".44"
year: 1860
source: Handguns
incomplete: true
text: Its own loading cost is for paper cartridges. Loose powder takes longer.
