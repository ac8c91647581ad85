"""The ground: cells, boards, and mazes with their files."""
