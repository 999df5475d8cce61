"""What can be entered. Each kind is a class, with its check and its effect side by side."""
