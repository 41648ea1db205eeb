"""How a sheet is laid out: its headings, the rows that are entries, and the field of each column."""
