"""Games on disk: one TinyDB file each."""
