name: Lethal
summary: Each damage bump is worth a damage die plus 2.
group: other
source: Other Attributes
