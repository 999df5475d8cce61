"""The page on a phone alone: building the app, and what it runs in the browser."""
