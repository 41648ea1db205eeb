name: Candies & Confections
summary: A box of sweets in peppermint, mint and lemon, barley sugar, horehound, butterscotch or menthol.
category: comfort
source: Comfort, Society, & Luxuries
incomplete: true
