"""Games in from files and out to them: records, spreadsheets and JSON."""
