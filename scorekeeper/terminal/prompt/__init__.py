"""A run of lines, typed at the prompt or piped in."""
