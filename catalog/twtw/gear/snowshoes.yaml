name: Snowshoes
summary: Woolver's wooden frames, webbed with gut.
category: wilderness
source: Wilderness & Survival
incomplete: true
