"""Files: what players keep (settings, scores, replays), and the text files that they write.

Private: any release may change it. docs/compatibility.md lists what is public.
"""
