name: More Deflection
summary: Adds this much Deflection, even past the template's cap.
source: Armour Enhancements
text: It gives the base enhancement [[enhancements/deflection]], or raises the one that is there.
for: armor
takes: {title: Points, type: integer, minimum: 1}
repeatable: true
stacks: true
sets:
  enhancements: ask('enhanced', lines=enhancements, enhancement='deflection', by=value).lines
