name: An entry is listed without the value in brackets that it `takes`, or with one that it does not take
text: |
  In a bundle, the value in brackets is a count.
fails: |
  name: Javelin
  traits: [thrown]
passes: |
  name: Javelin
  traits: [thrown (20)]
