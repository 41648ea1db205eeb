format: 1
name: The West That Wasn't, house stats
summary: Stats and prices to stand in for the lost tables, with shotguns, hand weapons, bows, mounts and kits.
authors: [The Gearbook contributors]
license: CC-BY-4.0
extends: twtw
fills_gaps: true
notice: house, not playtested
text: |
  None of these numbers is the authors'. They were chosen like this:

  - **Damage** is scaled to the source's examples, whose people are size 6. A handgun deals one or two wounds,
    and a rifle two or three. Reduced damage is half, rounded down.
  - **Order** follows the descriptions. The Walker is the strongest and dearest handgun, and the gun that
    fails most. The Derringer is the weakest and smallest, the musket the cheapest, and the Sharps Long
    Rifle the most accurate. Whatever the source calls reliable or dependable has reliability 2.
  - **AP** to cock and to fire are those of the gun's action, wherever the source gives them. A snap shot costs
    1 AP less than a normal one, which for a handgun [[rulings/free-snap-shots|leaves 0]].
  - **Size** rises with length, from a pocket pistol at 2 to a musket at 11, around the sawed-off shotgun's 5.
  - **Ammo, attributes and weights** follow the real weapons, roughly, where the source is silent.
  - **Prices** are estimates in the range of a mail-order catalog of the late 1800s, not taken from any one.
    Rope is priced for 50 feet, feed by the sack, horseshoes by the set of four, and traps at a middling size.
    A mount's price [[rulings/trained-mounts|includes its training]].
  - **Bows and slings** are our choice for the lost list of muscle-powered weapons. The source names none.
