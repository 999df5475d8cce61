"""What to say, as plain data and sentences, for the terminal and the page alike."""
