"""The names for reading and writing a game's level files."""

from tricade.storage.file_kinds import expecting
from tricade.storage.files import MEGABYTE, data_folder, read_bytes, text_lines, write_atomically
from tricade.storage.installed import files_in, installed_levels

__all__: list[str] = []
