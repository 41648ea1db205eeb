name: Springfield Trapdoor
summary: The musket converted to metal cartridges, thrifty but with many of the old limits.
class: rifle
attributes: [cartridge, trapdoor]
source: Rifles
incomplete: true
