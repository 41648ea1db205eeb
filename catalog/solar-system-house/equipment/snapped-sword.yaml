name: Snapped Sword
source: House equipment
summary: What is left after one failure too many. A repair would bring its ratings back.
quality: 0
