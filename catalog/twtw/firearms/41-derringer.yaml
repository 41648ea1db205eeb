name: .41 Derringer
summary: Remington's five-inch Model 95, a weak pocket pistol that hides in a fist.
class: handgun
attributes: [muzzle-loader]
fast_draw: 1
shot_downgrades: 1
caliber: ".41"
source: Handguns
incomplete: true
text: Its loading cost is [[rulings/derringer|unknown]].
