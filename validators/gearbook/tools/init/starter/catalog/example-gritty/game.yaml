# A pack of house rules. Being optional, it is off until a reader chooses it, or `--pack` does.
format: 1
name: Gritty
summary: Spears bite deeper, and nobody will sell you a torch.
extends: example
optional: true
authors: [The Gearbook contributors]
license: CC-BY-4.0
notice: house, not playtested
