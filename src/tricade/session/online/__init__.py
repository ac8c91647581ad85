"""The network protocol, and a client that depends on no window and on no kind of socket.

The server plays the match, and sends everyone its log. Start with `messages.py`, then `client.py`.
"""
