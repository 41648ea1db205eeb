name: Fistload
summary: Its holder is armed against bare hands and other Fistloads, and unarmed against anything else.
group: other
source: Other Attributes
text: Hand weapons have [[hand-attributes/fistload|a Fistload of their own]].
