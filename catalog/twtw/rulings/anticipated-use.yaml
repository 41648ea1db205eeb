name: Anticipated use replaces improvised use
rule: reliability
source: Equipment Reliability
source_says: Improvised and anticipated uses each add to reliability. It does not say whether both can.
we_do: An anticipated use takes its own modifier in place of the improvised one.
why: It is offered as the milder case, which it would not be if they were added.
