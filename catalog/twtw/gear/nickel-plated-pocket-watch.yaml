name: Nickel-Plated Pocket Watch
summary: An American watch with a jeweled movement; a monogram costs more.
category: comfort
source: Comfort, Society, & Luxuries
incomplete: true
