name: Navajo Saddle Blanket
summary: Hand-woven wool, each with its own pattern.
category: transport
source: Transportation
incomplete: true
