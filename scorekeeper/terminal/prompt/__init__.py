"""The prompt. It is slow to import, so only the command that opens it does."""
