"""The rules that reading a catalog can break. Each docstring is that rule's page in the manual."""
