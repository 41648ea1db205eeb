"""`gearbook export`, and the data files of the site. Each format is an `as_…` file or folder."""
