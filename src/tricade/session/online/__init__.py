"""Playing in a room on a server: the messages, and a client that needs no window and no socket.

The server plays the match, and sends everyone its log. Start with `messages.py`, then `guest.py`.
"""
