"""Runs Cortex-M code in Unicorn, for tests, benchmarks and checks."""
