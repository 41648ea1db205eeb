name: Pebeco Tooth Cream
summary: A mint antiseptic paste with no grit in it.
category: comfort
source: Comfort, Society, & Luxuries
incomplete: true
