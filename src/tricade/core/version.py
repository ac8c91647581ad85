"""The number of this release. pyproject.toml states it too."""

__version__ = "1.2.0"
