"""/report and the results spreadsheet."""
