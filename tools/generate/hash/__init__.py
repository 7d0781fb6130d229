"""Writes the hashes: their constants, and their cores in assembly."""
