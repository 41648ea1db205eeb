name: Fulton High-Grade Hatchet
summary: A walnut-handled hatchet that the maker replaces free if it breaks.
category: wilderness
source: Wilderness & Survival
incomplete: true
