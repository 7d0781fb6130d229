"""Writes the library's assembly and tables."""
