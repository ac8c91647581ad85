"""The "Customise" form, on which a player chooses a mode's options and players."""
