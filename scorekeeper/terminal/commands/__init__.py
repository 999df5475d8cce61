"""One function a command. Their docstrings are the help."""
