name: Carrying
summary: You have ten slots, and each thing fills some by its size.
order: 1
text: |
  You have ten slots, and one more for each point of Might. Each thing fills some of them, by its size.
  What has no size is tied on outside, and fills none.

  ![[tables/sizes]]

  You can hold only one [[traits/heavy]] thing at a time. Small things are quick to hand:

  ![[gear where size == 'small'|price, weight]]
