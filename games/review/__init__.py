"""Finds the choices that cost a player most, by what the player could see."""

from games.review.moments import Moment, can_review, review, review_by_id

__all__ = ["Moment", "can_review", "review", "review_by_id"]
