"""banrye's driver for Python. docs/drivers.md has the protocol."""
