name: Williams' Lilac Soap
summary: French-scented soap; there is carnation, violet and witch hazel too.
category: comfort
source: Comfort, Society, & Luxuries
incomplete: true
