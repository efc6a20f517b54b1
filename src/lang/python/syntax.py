"""Fails, with Python's own words, if the file named on the command line does not compile."""

import sys


def main(path: str) -> None:
    with open(path, "rb") as file:
        source = file.read()
    try:
        compile(source, path, "exec")
    except (SyntaxError, ValueError) as error:
        sys.excepthook(type(error), error.with_traceback(None), None)
        sys.exit(1)


main(sys.argv[1])
