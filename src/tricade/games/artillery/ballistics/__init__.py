"""The code that both of Artillery's rule sets share: tanks, blocks, wind and a shell's flight."""
