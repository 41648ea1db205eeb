name: Improvised Quality
summary: Thrown together, and bad at its job. The price shown is still a standard tool's, for the Judge to lower.
for: gear
when: is_standard_tool
becomes: {quality: improvised}
source: Tool Quality
text: See [[rules/tool-quality]].
