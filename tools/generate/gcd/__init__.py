"""Writes the divsteps loops behind inversion and the Legendre symbol: see docs/inversion.md."""
