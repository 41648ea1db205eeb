name: A list that takes each item once names one entry twice, with different numbers or by a former name
needs: x-ref
text: |
  The rules could use only one of the two. An entry that `takes` text may be listed once for each text.
fails: |
  name: Javelin
  traits: [thrown (20), thrown (30)]
passes: |
  name: Javelin
  traits: [thrown (30)]
