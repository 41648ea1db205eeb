"""The data that the site's scripts fetch."""
