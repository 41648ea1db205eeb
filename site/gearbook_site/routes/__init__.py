"""Which file is at which address of the site."""
