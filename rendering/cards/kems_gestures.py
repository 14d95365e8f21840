"""The eight gestures of Kems. Each has its own outline and colour, so that a repeat catches the eye."""

from games.cards.kems_beat import Gesture
from rendering import theme
from rendering.sprites import Sprite, drawn_once, svg
from rendering.theme import INK, RED, SKIN, WHITE, YELLOW

# All are centred on 0 0, and about 80 across.
_FACE = f'<circle r="36" fill="{YELLOW}"/>'
_FINGERS = "M-17 6-25-19M-7 0-10-31M4 0 6-32M14 5 21-23M16 20 32 6"
_ART = {
    Gesture.WINK: (
        theme.PINK,
        f'{_FACE}<ellipse cx="-13" cy="-7" rx="3.5" ry="6" fill="{INK}"/>'
        '<path d="M22-13 7-6 23-2" stroke-width="5.5"/><path d="M-17 12Q2 30 19 10" stroke-width="5"/>',
    ),
    Gesture.TONGUE: (
        theme.LEAF,
        f'<g transform="translate(0 -5)">{_FACE}<path d="M-13-14v5M13-14v5" stroke-width="8"/>'
        f'<path d="M-14 9V30a14 15 0 0 0 28 0V9z" fill="{RED}"/><path d="M-22 6Q0 13 22 6M0 12V28"/></g>',
    ),
    Gesture.YAWN: (
        theme.NAVY,
        f'{_FACE}<path d="M-24-12q8 7 16 0M8-12q8 7 16 0" stroke-width="5"/>'
        f'<ellipse cy="14" rx="12" ry="14" fill="{INK}"/>'
        f'<path d="M27-42h13l-13 14h13" stroke="{WHITE}" stroke-width="5"/>',
    ),
    Gesture.GLASSES: (
        theme.ORANGE,
        f'{_FACE}<path d="M-39-16H39L33-9Q32 7 18 7 5 7 3-9H-3Q-5 7-18 7-32 7-33-9z" fill="{INK}"/>'
        f'<path d="M-24-8l5-3M12-8l5-3" stroke="{WHITE}"/><path d="M-11 21Q4 27 16 16" stroke-width="5"/>',
    ),
    Gesture.NOSE: (
        theme.PURPLE,
        f'<path d="M-9-37H9Q10-8 21 4 36 8 33 22 30 31 17 28 0 42-17 28-30 31-33 22-36 8-21 4-10-8-9-37z" '
        f'fill="{SKIN}"/><path d="M-20 23q5-5 10 1M20 23q-5-5-10 1" stroke-width="6"/>',
    ),
    Gesture.EAR: (
        theme.FELT,
        f'<path d="M-24-12C-24-48 30-46 29-11 29 10 12 12 9 26 5 44-22 41-21 20-14 10-24 4-24-12z" '
        f'fill="{SKIN}"/><path d="M-11-14C-10-30 17-30 16-10M-10-7C6-10 8 10-7 13"/>',
    ),
    Gesture.WAVE: (
        theme.SEA,
        f'<g transform="translate(-2 2)"><path d="{_FINGERS}" stroke-width="18"/>'
        f'<circle cy="14" r="22" fill="{SKIN}"/><path d="{_FINGERS}" stroke="{SKIN}" stroke-width="10"/>'
        '<path d="M-12-6-16-18M-2-7V-22M10-5 13-16" stroke-width="2.5"/></g>'
        f'<path d="M-40 2q1 11 7 18M30-35q8 7 9 17" stroke="{WHITE}"/>',
    ),
    Gesture.THUMB: (
        RED,
        f'<path d="M-20 0Q-6-12-6-32-4-42 5-37 14-30 8-9H27Q38-7 33 3 38 10 30 15 34 23 25 26 26 35 16 35H-4'
        f'L-20 30z" fill="{SKIN}"/><path d="M33 3H17M30 15H16M25 26H14" stroke-width="3"/>'
        f'<rect x="-36" y="-3" width="16" height="38" rx="4" fill="{WHITE}"/>',
    ),
}


@drawn_once
def gesture_tile(gesture: Gesture, size: int) -> Sprite:
    ground, art = _ART[gesture]
    return svg(
        f'<g stroke="{INK}" stroke-width="4" fill="none">'
        f'<rect x="-48" y="-48" width="96" height="96" rx="22" fill="{ground}" stroke-width="3"/>{art}</g>',
        size,
        size,
        "-50 -50 100 100",
    )
