"""The server, and the desktop's sockets. Read `server.py`, `caller.py`, `room.py` and `table.py`.

Private: any release may change it. The client is in `session/online/`.
"""
