"""The settings screen, and the screen for rebinding keys."""
