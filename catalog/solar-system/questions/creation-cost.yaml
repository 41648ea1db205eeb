name: What does it cost to make this item with the Secret of Creation?
rule: creation
inputs:
  quality: {like: shared-inputs.quality}
  imbuements: {like: shared-inputs.imbuements}
  magical:
    title: It is magical
    type: boolean
    default: false
    from: {equipment: entry.magical}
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
  - when: magical
    say: If the Story Guide lets the Secret make a magical item, it costs the same as a mundane one.
    ruling: making-magical-items
notes:
  # It goes by the input, not the entry's field, so that a magical item's page keeps its calculator.
  - for: equipment
    when: magical
    say: The Secret of Creation covers only mundane things, so making {name} needs the Story Guide's leave.
answers:
  vigor: {value: vigor}
  reason: {value: reason}
