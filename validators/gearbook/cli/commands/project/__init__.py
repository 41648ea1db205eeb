"""The commands for a project's repository, editor and site."""
