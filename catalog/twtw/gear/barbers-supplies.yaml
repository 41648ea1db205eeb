name: Barber's Supplies (incl. Razors, Strops, & Tonics)
summary: A pearl-handled razor, strop, scissors, comb and tonics, with refills at cost.
category: tools
source: Tools & Utility
incomplete: true
