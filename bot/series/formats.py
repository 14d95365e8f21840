"""Every format of a series that a feature declares, by the name under which it is stored."""

from collections.abc import Mapping
from functools import cache

from bot.discovery import declared
from bot.series.model import AnyFormat, Format, Series


@cache
def formats() -> Mapping[str, AnyFormat]:
    return {each.series_type.format: each for each in declared(Format)}


def format_of(series: Series) -> AnyFormat:
    return formats()[series.format]
