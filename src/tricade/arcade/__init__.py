"""The screens and menus around the games. This package never names a game or a back end."""
