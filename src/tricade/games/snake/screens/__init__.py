"""Snake's own screens. No other part of the game may use the arcade's scenes and menus."""
