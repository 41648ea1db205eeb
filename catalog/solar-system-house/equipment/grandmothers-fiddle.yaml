name: Grandmother's Fiddle
source: House equipment
summary: It plays easily for her heir, and for no one else.
quality: 3
ratings:
  - {value: +3, scope: playing at a family wake}
  - {value: +2, scope: getting a crowd to dance}
  - {value: +1, scope: making music}
imbuements:
  - {secret: tool-mastery, pool: instinct}
  - {secret: overflow-control, pool: reason}
text: An heir who takes [[secrets/signature-equipment]] for it [[equipment/heirs-fiddle|plays it at a discount]].
