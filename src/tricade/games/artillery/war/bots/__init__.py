"""The bot that plays War. Start with war_bot.py, which plays a turn."""
