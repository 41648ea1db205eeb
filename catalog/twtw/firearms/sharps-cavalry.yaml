name: Sharps Cavalry
summary: A first-rate falling-block carbine, short enough to use from the saddle.
class: rifle
attributes: [cartridge]
source: Rifles
incomplete: true
text: Its Cartridge attribute is [[rulings/sharps-cartridge|our ruling]].
