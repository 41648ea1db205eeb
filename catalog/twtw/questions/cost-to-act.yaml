name: What does it cost to cock, or to fire?
hidden: true
inputs:
  act:
    enum: [cock, fire]
  action: {type: string}
  own: {type: integer, optional: true}
  usual: {type: integer, optional: true}
steps:
  - when: known(own)
    say: The weapon's own cost to {act} is {own} AP.
  - when: known(own) and known(usual) and own != usual
    ruling: firing-costs
  - when: not known(own) and known(usual)
    say: "{action:title} takes {usual} AP to {act}."
  - when: not known(own) and not known(usual)
    say: "The cost to {act} it is unknown: neither the weapon nor its action gives one."
answers:
  ap:
    value: default(own, default(usual, null))
