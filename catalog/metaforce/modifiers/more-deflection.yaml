name: More Deflection
summary: Adds this much Deflection, even past the template's cap.
source: Armour Enhancements
text: It gives the base enhancement [[enhancements/deflection]], or raises the one that is there.
for: armor
takes: integer
when: value > 0
sets:
  enhancements: ask('enhanced', lines=enhancements, enhancement='deflection', by=value).lines
