"""What a table agrees before the first deal."""
