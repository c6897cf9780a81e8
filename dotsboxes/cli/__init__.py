"""The command line: one module a command, each with `configure(parser)` and `run(options)`."""

INTERRUPTED = 130  # the exit status after Ctrl+C
