"""The error that the command line shows as one message, without a traceback."""


class RungError(Exception):
    """Something the user can act on. The message names the cause."""
