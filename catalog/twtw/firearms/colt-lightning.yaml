name: Colt Lightning
summary: Colt's first double action, here in the model called the Thunderer.
class: handgun
attributes: [double-action]
caliber: ".41"
year: 1877
source: Handguns
incomplete: true
