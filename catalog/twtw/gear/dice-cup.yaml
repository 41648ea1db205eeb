name: Dice Cup (With Dice)
summary: A leather cup and five half-inch celluloid dice.
category: comfort
source: Comfort, Society, & Luxuries
incomplete: true
