name: Walker Colt
summary: The most powerful handgun of all, accurate, costly and known for misfiring.
class: handgun
source: Handguns
incomplete: true
