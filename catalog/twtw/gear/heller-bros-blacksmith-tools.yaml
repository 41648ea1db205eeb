name: Heller Bros. Blacksmith Tools
summary: A forged hammer, tongs, rasp and chisel; single tools start at $1.09.
category: tools
source: Tools & Utility
incomplete: true
