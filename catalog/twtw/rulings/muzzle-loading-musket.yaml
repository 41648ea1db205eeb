name: The musket is a Muzzle Loader
rule: muzzle-loading
order: 2
source: Shot Attributes; Rifles
source_says: The Springfield Musket's attributes are lost, and its description says only that it holds one shot.
we_do: The [[firearms/springfield-musket]] has [[attributes/muzzle-loader]].
why: That attribute gives a cost for muskets, and the Trapdoor is called this gun made over for cartridges.
