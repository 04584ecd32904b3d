"""One module per subcommand, each with two functions.

`add_parser(subparsers)` adds and returns the subcommand's parser. `run_command(args)` passes the parsed arguments to
the library, prints the result and returns the exit status. Library imports are inside `run_command`, so that
`picknet --help` imports no heavy dependency.
"""
