"""The Expedition: rooms, doors, gifts and bosses, played on Snake's own moves and twists."""
