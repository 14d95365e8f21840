"""Finds the choices that cost a player most, by what the player could see."""

from games.review.moments import Moment, can_review, review

__all__ = ["Moment", "can_review", "review"]
