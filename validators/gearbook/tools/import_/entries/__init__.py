"""From a sheet's rows to the files of entries."""
