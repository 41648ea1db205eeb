name: Muzzle Loader
summary: >
  Loaded down the barrel, for [[= row('muzzle-loading', class='shotgun').ap]] AP if a shotgun or
  [[= row('muzzle-loading', class='rifle').ap]] if a rifle, and never speed loaded.
group: shot
classes: [handgun, rifle, shotgun]
excludes: [percussion]
source: Shot Attributes
text: |
  It takes powder, a ball and a cap. Cocking it costs [[= row('firing', action='muzzle-loader').cock_ap]] AP,
  and can be done during the loading. See [[rules/muzzle-loading]].
  What it cannot go with is [[rulings/attribute-combinations|our ruling]].
