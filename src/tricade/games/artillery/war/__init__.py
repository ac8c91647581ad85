"""War: up to six tanks on ground that can be blown away, with a shop. Start with step.py."""
