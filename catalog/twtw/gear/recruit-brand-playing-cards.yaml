name: Recruit Brand Playing Cards
summary: A full-color deck with a linen finish, in a cardboard case.
category: comfort
weight: 5 oz
source: Comfort, Society, & Luxuries
incomplete: true
text: The weight is its shipping weight.
