"""Games in from files and out to them: records, sheets and JSON."""
