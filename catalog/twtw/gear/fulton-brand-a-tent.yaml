name: Fulton Brand "A" Tent
summary: A weatherproof A-frame of duck cloth, with its poles, stakes and line.
category: wilderness
source: Wilderness & Survival
incomplete: true
