name: Scatter
summary: Always throws stray shots, and loses accuracy and penetration with range.
group: other
source: Other Attributes
text: See [[rules/scatter]].
