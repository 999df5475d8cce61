"""Score spreadsheets as people keep them, in text or in a workbook."""
