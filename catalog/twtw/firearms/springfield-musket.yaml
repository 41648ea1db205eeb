name: Springfield Musket
summary: A single-shot war surplus gun, simple and very cheap.
class: rifle
ammo: 1
attributes: [muzzle-loader]
source: Rifles
incomplete: true
text: That it is a Muzzle Loader is [[rulings/muzzle-loading-musket|our ruling]].
