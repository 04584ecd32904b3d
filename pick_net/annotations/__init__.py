"""Label file discovery, format detection and parsing."""
