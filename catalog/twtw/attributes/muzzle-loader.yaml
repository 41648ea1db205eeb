name: Muzzle Loader
summary: Loaded slowly down the barrel with powder, ball and cap, and never speed loaded.
group: shot
classes: [handgun, rifle, shotgun]
excludes: [percussion]
source: Shot Attributes
text: It can be cocked as part of loading. See [[rules/muzzle-loading]].
