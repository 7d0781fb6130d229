"""Proofs of the assembly kernels, from their object code. docs/proofs.md gives the method."""
