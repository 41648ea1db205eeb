name: High-Quality Horse Feed
summary: Alfalfa, corn, oats and barley with molasses, for strength and stamina.
category: transport
source: Transportation
incomplete: true
