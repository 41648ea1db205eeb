name: Spencer Rifle
summary: A dependable early repeater that is falling out of fashion.
class: rifle
ammo: 7
attributes: [lever-action]
source: Rifles
incomplete: true
