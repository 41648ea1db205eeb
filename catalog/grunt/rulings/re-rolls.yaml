name: Re-rolls cancel in pairs
rule: re-rolls
order: 100
source: Grunt Checks
source_says: |
  An advantage re-rolls an unwanted roll, and a disadvantage a successful one. It does not say what happens
  when both apply.
we_do: |
  An advantage re-rolls a failure of your own, and a disadvantage lets the GM re-roll a success. On one roll
  they cancel in pairs. Our odds assume that any left over are all spent on that roll, if needed.
why: |
  The author has them cancel against those of the pathos roll, and otherwise the order of spending would
  decide the roll.
