name: Michigan Cast-Knee Sled
summary: A freight sled on steel-framed runners.
category: wilderness
source: Wilderness & Survival
incomplete: true
