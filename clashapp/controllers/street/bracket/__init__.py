"""The bracket's flow, save and frontend."""
