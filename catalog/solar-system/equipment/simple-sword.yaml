name: A Simple Sword
summary: A masterwork blade of the kind carried in Maldor or Goren.
source: Equipment, A Simple Sword
quality: 3
ratings:
  - {value: +2, scope: against other swords}
  - {value: +1, scope: fighting people}
  - {value: +1, scope: fighting animals}
