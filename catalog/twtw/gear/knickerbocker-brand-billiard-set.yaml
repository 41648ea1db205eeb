name: Knickerbocker Brand Billiard Set
summary: Ivory balls and a pair of twine-gripped cues, which are also sold alone.
category: comfort
source: Comfort, Society, & Luxuries
incomplete: true
