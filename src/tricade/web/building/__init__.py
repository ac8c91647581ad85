"""Making the static folder. This runs on the desktop, and is no part of what a browser gets."""
