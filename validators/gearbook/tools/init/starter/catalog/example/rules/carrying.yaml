name: Carrying
summary: You have ten slots, and each thing fills some by its size.
order: 1
text: |
  You have ten slots. Each thing fills some of them, by its size.

  ![[tables/sizes]]

  You can hold only one [[traits/heavy]] thing at a time.
