name: Henry Rifle
summary: The prized repeater of the Civil War, still well thought of, though the Winchester has passed it.
class: rifle
ammo: 16
caliber: ".44"
source: Rifles
incomplete: true
