"""`verify`: runs a command again and again, changing one thing at a time."""
