"""One module for each command, named after it, with a `command`. Only the one that is run is imported."""
