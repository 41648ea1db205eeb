"""Between spreadsheets and entries. `importing.plan` and `csv_export.kind_csv` are the two ways in."""
