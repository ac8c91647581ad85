"""What every game stands on. No pygame, no files, no clock."""
