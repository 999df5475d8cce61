"""The commands, the prompt and their tables."""
