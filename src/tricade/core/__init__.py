"""What every game stands on. No pygame, no files, no clock.

Private: any release may change it. docs/compatibility.md lists what is public.
"""
