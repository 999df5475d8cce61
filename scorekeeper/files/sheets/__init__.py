"""Score sheets as people keep them, in text or in a workbook."""
