"""What a view draws with, hears from and says to: interfaces and plain code, for any back end.

Private: any release may change it. docs/compatibility.md lists what is public.
"""
