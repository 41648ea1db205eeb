format: 1
name: Grunt
summary: A game of fighting men, in which equipment adds to or takes from what an action achieves.
authors: [James LaFond]
source: The article on equipment and actions (2024)
url: https://jameslafond.com/article/14688
license: unknown
unofficial: true
notice: The source gives the principle of equipment, but no item and no number for one.
accent: "#55661f"
kinds: [equipment, kits]
text: |
  Grunt is © 2024 James LaFond, and no open licence is known. Its names and numbers are his; the sentences
  here are ours.

  The article states what equipment does, and the rules for the actions that it modifies. It lists no
  equipment, so every item here is from the house pack. The nine specific abilities come from the author's
  companion articles. Pathos, mania, injury and group actions are in chapters that this catalog does not have.
