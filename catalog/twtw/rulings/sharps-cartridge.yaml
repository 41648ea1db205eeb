name: The Sharps Cavalry fires cartridges
rule: loading
order: 3
source: Rifles
source_says: Its attributes are lost. Its description says that its reload has changed little since metal cartridges came in.
we_do: The [[firearms/sharps-cavalry]] has [[attributes/cartridge]].
why: The remark would not be made of a gun that takes powder and ball.
