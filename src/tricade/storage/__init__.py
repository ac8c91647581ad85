"""Files: what players keep (settings, scores, replays), and the text files that they write."""
