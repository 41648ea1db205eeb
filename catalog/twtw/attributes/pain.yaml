name: Pain
summary: Whoever it hits takes one downgrade on the stun save.
group: other
source: Other Attributes
text: Hand weapons have [[hand-attributes/pain|a Pain of their own]].
