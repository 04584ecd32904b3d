"""The `picknet` command."""
