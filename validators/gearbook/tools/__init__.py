"""Authoring tools: everything that writes to a catalog or turns it into something else."""
