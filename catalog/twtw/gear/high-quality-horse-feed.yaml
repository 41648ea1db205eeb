name: High-Quality Horse Feed (With Molasses)
summary: Alfalfa, corn, oats and barley with molasses, for strength and stamina.
category: transport
source: Transportation
incomplete: true
