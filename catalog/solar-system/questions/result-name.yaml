name: What is a result called?
hidden: true
inputs:
  result: {type: integer}
let:
  named: row('results', result=result).name + ' (' + text(result) + ')'
answers:
  words:
    value: default(named, text(result))
