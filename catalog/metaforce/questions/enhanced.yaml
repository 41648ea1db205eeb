name: What are these enhancements, with one more?
text: A fixed amount raises the line that has one already.
hidden: true
inputs:
  lines: {}
  enhancement: {type: string}
  by: {optional: true}
  rank: {optional: true}
  types: {optional: true}
let:
  raised: list(line for line in lines if line.enhancement == enhancement and known(line.by) and not line.types)
  total: by + sum(line.by for line in raised)
  new: ask('enhancement-line', enhancement=enhancement, by=total, rank=rank, types=types)
  kept: >
    list(ask('enhancement-line', enhancement=line.enhancement, by=line.by, rank=line.rank, types=line.types, effect=line.effect)
    for line in lines if line not in raised)
answers:
  lines:
    value: kept + [new]
