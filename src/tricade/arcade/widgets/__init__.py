"""The parts that every screen is built from: menus, tiles, dialogs, icons and demo games."""
