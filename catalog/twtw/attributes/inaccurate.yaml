name: Inaccurate
summary: "A short barrel: its normal shots take [[= plural(table('firing').inaccurate, 'downgrade')]]."
group: other
source: Other Attributes
text: See [[rules/shooting]].
