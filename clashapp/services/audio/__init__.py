"""Sound: synthesised when the resources are compiled, and played through Qt Multimedia."""
