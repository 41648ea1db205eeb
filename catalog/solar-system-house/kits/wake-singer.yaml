name: Wake Singer
source: House equipment
summary: A fiddle for the living and a lantern for the dead, both at a discount.
contents: [heirs-fiddle, ghost-lantern, walking-staff]
