"""Reading .xlsx and .ods workbooks."""
