name: Smith & Wesson .44 Double Action
summary: A rival to the Colt, with a smoother action and better value.
class: handgun
attributes: [double-action]
caliber: ".44"
year: 1881
source: Handguns
incomplete: true
