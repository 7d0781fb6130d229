"""What the leakage and fault campaigns share."""
