"""Measures the public calls in the cycle model, beside other libraries."""
