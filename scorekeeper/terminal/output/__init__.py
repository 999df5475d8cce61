"""Text on any console: streams, sentences, tables and codes."""
