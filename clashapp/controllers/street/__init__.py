"""Street Clash between its rules and its screen."""
