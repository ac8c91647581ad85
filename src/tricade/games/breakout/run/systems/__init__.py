"""What happens only in Run. harm.py is its heart, and stages.py its course."""
