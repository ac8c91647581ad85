"""Cells, boards, mazes and maze files."""
