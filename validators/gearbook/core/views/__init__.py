"""The catalog under a choice of packs: modifiers, formulas in text, and what a pack reaches."""
