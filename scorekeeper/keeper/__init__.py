"""The only ways in which stored games change. Every front end comes through here."""
