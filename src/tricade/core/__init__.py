"""The foundation of every game: matches, options, content and replays. No files and no clock.

Private: any release may change it. docs/compatibility.md lists what is public.
"""
