name: Anticipated use replaces improvised use
rule: reliability
order: 2
source: Equipment Reliability
source_says: Improvised and anticipated uses each add to reliability. It does not say whether both can.
we_do: |
  An anticipated use, such as clubbing with a rifle butt, adds its own number to reliability in place of the one
  for an improvised use.
why: It is offered as the milder case, which it would not be if they were added.
