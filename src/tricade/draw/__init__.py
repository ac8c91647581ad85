"""Drawing, input and sound for views: interfaces and plain code that suit any back end.

Private: any release may change it. docs/compatibility.md lists what is public.
"""
