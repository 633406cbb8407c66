"""A knock-out bracket of eight, for one to eight people at one device."""
