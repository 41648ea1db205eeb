"""From a formula's text to a tree, with each name checked."""
