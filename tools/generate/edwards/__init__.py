"""Constants, tables and the table scan of the Edwards curves."""
