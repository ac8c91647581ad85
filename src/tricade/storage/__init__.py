"""Files on disk: a player's settings, scores and replays, and text files that players write.

Private: any release may change it. docs/compatibility.md lists what is public.
"""
