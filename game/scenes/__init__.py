"""Turn input into commands, and decide which scene comes next."""
