name: Hard Rubber Comb
summary: A pocket comb with coarse and fine teeth, also made in ivory celluloid.
category: comfort
source: Comfort, Society, & Luxuries
incomplete: true
