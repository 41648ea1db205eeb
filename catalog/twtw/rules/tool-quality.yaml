name: Tool quality
also_called: [masterwork, improvised tools]
summary: Tools run from improvised to excellent, and the better grades cost a multiple of the listed price.
order: 130
source: Tool Quality
text: |
  ![[tables/tool-qualities]]

  An improvised tool, like a rock for a hammer, does the job badly.

  Some tools are not made in the better grades. A very simple one, like a shovel, may last longer for being
  well made, yet dig no better. The Judge says which grades exist, and whether they work better or merely
  wear better.
