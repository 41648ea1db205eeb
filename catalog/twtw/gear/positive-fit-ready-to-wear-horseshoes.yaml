name: "\"Positive Fit\" Ready-To-Wear Horseshoes"
summary: Ready-made shoes in every size.
category: transport
source: Transportation
incomplete: true
