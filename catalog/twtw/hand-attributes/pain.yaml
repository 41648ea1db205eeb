name: Pain
summary: Its concussion counts double for the stun save.
source: Hand Weapons, Attributes
text: Ranged weapons have [[attributes/pain|a Pain of their own]].
