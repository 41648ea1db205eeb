name: Poor Quality
summary: Worn out or badly made. The price shown is still a standard tool's, for the Judge to lower.
for: gear
excludes: [improvised-quality]
when: is_standard_tool
becomes: {quality: poor}
source: Tool Quality
text: See [[rules/tool-quality]].
