"""What the site shows, in forms that leave it: a spreadsheet, and a folder of notes."""
