"""One module a command: arguments in, exit status out."""
