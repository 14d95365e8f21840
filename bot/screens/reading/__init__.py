"""Reads what people type, in any of the bot's languages."""

from bot.screens.reading.hours import quiet_hours
from bot.screens.reading.names import nearest, sure_of
from bot.screens.reading.throws import Dice, dice, dice_sum
from bot.screens.reading.zones import suggest_zones, time_zone

__all__ = ["Dice", "dice", "dice_sum", "nearest", "quiet_hours", "suggest_zones", "sure_of", "time_zone"]
