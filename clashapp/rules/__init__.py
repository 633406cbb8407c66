"""The games as deterministic machines: no Qt, no clock, no I/O."""
