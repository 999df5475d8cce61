"""What holds for any card game: seats, the deal, the sheet, the finish and ties."""
