"""The site: a catalog as pages."""
