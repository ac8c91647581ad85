"""The link between a match and its players: finding games and bots, seats, and real time.

Private: any release may change it. docs/compatibility.md lists what is public.
"""
