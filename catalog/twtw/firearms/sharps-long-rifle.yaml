name: Sharps Long Rifle
summary: The hunter's and sharpshooter's rifle, powerful, unmatched in accuracy and slow to load.
class: rifle
source: Rifles
incomplete: true
text: Telescopic sights are newly sold for it.
