name: How is one enhancement written in an entry?
text: It leaves out whatever the enhancement does not have.
hidden: true
inputs:
  enhancement: {type: string}
  by: {optional: true}
  rank: {optional: true}
  types: {optional: true}
  effect: {type: string, optional: true}
answers:
  enhancement: {value: enhancement}
  by: {value: "default(by, null)"}
  rank: {value: "default(rank, null)"}
  types: {value: "default(types, null) or null"}
  effect: {value: "default(effect, null)"}
