"""The bot that plays a duel. Start with duel_bot.py, which plays a turn."""
