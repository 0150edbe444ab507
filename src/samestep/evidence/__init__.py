"""The typed, versioned facts and their files."""
