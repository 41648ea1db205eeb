"""What several commands need in order to change a project's files."""
