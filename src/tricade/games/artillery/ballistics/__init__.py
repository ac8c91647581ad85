"""What both of Artillery's rule sets stand on: tanks, blocks, wind, and a shell's flight."""
