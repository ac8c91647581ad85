"""The screens and menus around the games. This package never names a game or a back end.

Private: any release may change it. docs/compatibility.md lists what is public.
"""
