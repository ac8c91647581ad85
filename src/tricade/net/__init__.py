"""The game server, and the desktop's sockets. The client is in `session/online/`.

Read `server.py`, `connection.py`, `room.py` and `server_match.py`. Any release may change them.
"""
