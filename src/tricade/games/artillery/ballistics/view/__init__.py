"""The parts of the picture and of the controls that both rule sets use."""
