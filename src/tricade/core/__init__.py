"""The foundation of every game: matches, options, content and replays. No files and no clock."""
