name: Religious Articles of High Quality
summary: A crucifix, rosary, medallion or statue in gold, silver or nickel plate, boxed in silk.
category: comfort
source: Comfort, Society, & Luxuries
incomplete: true
