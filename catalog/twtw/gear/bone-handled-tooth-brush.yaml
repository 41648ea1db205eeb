name: Bone Handled Tooth Brush
summary: Four rows of fine bristles, on bone or clear celluloid.
category: comfort
source: Comfort, Society, & Luxuries
incomplete: true
