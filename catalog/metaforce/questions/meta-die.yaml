name: Which die does a special enhancement roll?
rule: enhancements
calculator: false
inputs:
  rank:
    title: Points invested
    choices: column('meta-dice', 'rank')
let:
  die: row('meta-dice', rank=rank).die
steps:
  - say: A special enhancement of rank {rank} rolls a {die}.
answers:
  die: {title: Meta-die, value: die, format: dice}
