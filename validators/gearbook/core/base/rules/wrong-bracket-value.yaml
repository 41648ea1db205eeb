name: An entry is listed without the value in brackets that it `takes`, or with one that it does not take
text: |
  In a bundle, the value in brackets is a count.
fails: |
  name: Spear
  traits: [thrown]
passes: |
  name: Spear
  traits: [thrown (20)]
