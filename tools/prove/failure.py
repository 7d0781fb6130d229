"""The one way that a proof ends badly."""

from tools.errors import RungError


class Unproved(RungError):
    """The code is wrong, or it is right for a reason that the prover cannot find."""
