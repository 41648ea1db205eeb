name: What does it cost to make this item with the Secret of Creation?
rule: creation
inputs:
  quality:
    type: integer
    minimum: 1
    maximum: max(column('results', 'result'))
    from: {equipment: working_quality}
  imbuements: {type: integer, minimum: 0, maximum: quality, from: {equipment: len(imbuements)}}
let:
  rates: table('creation-cost')
  vigor: quality * rates.vigor_per_quality
  reason: imbuements * rates.reason_per_imbuement
steps:
  - when: imbuements > quality
    refuse: quality {quality} holds at most {plural(quality, 'imbuement')}, not {imbuements}
  - say: Quality {quality}, at {rates.vigor_per_quality} Vigor a point, costs {vigor}.
    ruling: creation-cost
  - say: "Imbuements cost {rates.reason_per_imbuement} Reason each: {reason} for {imbuements}."
answers:
  vigor: {value: vigor}
  reason: {value: reason}
