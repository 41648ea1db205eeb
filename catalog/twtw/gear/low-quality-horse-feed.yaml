name: Low-Quality Horse Feed
summary: Grain bulked out with leaves and stalks.
category: transport
source: Transportation
incomplete: true
