"""How spreadsheets write things, in a column of any type: blanks, figures, units and footnote marks."""
