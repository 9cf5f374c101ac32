"""Digits as a pen draws them: the common ways of writing each, never twice alike."""

import math
import random

from PIL import Image, ImageDraw

Point = tuple[float, float]

# Points are "xy" on a lattice of 0 to 9, y downwards. A curve runs smoothly through them, and "|"
# starts another, which makes a corner or lifts the pen.
FORMS = {
    1: ["50 55 59", "50 55 49", "60 55 49", "32 50|50 55 59", "15 43 60|60 65 69",
        "06 33 60|60 65 69", "32 50|50 59|29 89", "24 42 60|60 55 59"],
    2: ["12 30 60 72 55 19|19 49 89", "22 40 71 73 46 19|19 48 99", "11 40 61 54 19|19 58 88",
        "12 40 71 74 48 19 08 27 58 89", "21 50 72 56 29 17 37 69 98", "10 70|70 45 19|19 89",
        "23 21 50 72 64 27 29 59 88"],
    3: ["11 40 71 63 34|34 65 87 69 39 18", "10 80|80 44|44 75 87 59 18",
        "21 50 71 53 34|34 64 76 58 19", "20 50 62 34|34 75 77 49 29",
        "12 30 60 72 44|44 74 86 78 49 17"],
    4: ["60 06|06 96|60 65 69", "20 13 05|05 45 95|71 65 69", "40 23 06|06 46 96|63 66 69",
        "10 13 25 55 74|70 75 79", "50 24 16 36 96|64 59", "30 15|15 85|70 65 59",
        "70 33 06|06 95|70 69", "40 14 17 47 86|55 57 59"],
    5: ["80 20|20 14|14 43 75 77 49 18", "30 24|24 54 76 68 39 18|30 90",
        "80 40 21 23 55 77 59 19", "20 24|24 63 85 78 49 28|21 80", "90 31|31 34|34 65 67 49 08"],
    6: ["70 41 14 17 39 69 87 65 35 17", "60 33 16 28 59 77 65 45 27", "50 23 17 39 78 86 65 46 38",
        "81 50 22 16 39 68 76 55 16", "40 23 26 49 78 86 55 47 49"],
    7: ["10 40 80|80 55 39", "10 40 80|80 65 49|25 85", "12 10|10 80|80 54 49",
        "11 41 70|70 65 59|35 94", "01 30 80|80 64 59", "10 70|70 55 39|15 45 85"],
    8: ["71 40 11 23 65 87 59 28 26 63 71", "40 21 33 54 72 61 40|44 16 28 59 78 76 44",
        "70 30 22 55 67 49 18 26 53 80", "61 40 21 33 66 68 39 27 44 71",
        "81 50 21 34 66 59 29 27 54 81"],
    9: ["71 40 11 13 44 72|71 75 79", "71 40 11 13 44 72|71 75 68 39 18",
        "70 30 12 24 53 70|70 65 49", "81 50 22 24 54 81|81 75 58 29",
        "73 45 14 11 40 71 74 67 49", "60 21 13 34 62|60 65 69"],
}


def smooth(points: list[Point]) -> list[Point]:
    """A Catmull-Rom spline through the points."""
    padded = [points[0], *points, points[-1]]
    curve = []
    for four in zip(padded, padded[1:], padded[2:], padded[3:]):
        for t in (0, 0.2, 0.4, 0.6, 0.8):
            shares = (-t * (1 - t) ** 2 / 2, 1 - 2.5 * t**2 + 1.5 * t**3,
                      t / 2 + 2 * t**2 - 1.5 * t**3, t**2 * (t - 1) / 2)
            curve.append((sum(s * p[0] for s, p in zip(shares, four)),
                          sum(s * p[1] for s, p in zip(shares, four))))
    return [*curve, points[-1]]


def draw_digit(digit: int) -> Image.Image:
    """White on black, about 60 pixels tall."""
    image = Image.new("L", (110, 110))
    pen = ImageDraw.Draw(image)
    shake, width = random.uniform(0.15, 0.55), random.randint(3, 8)
    wide, waist = random.uniform(3.2, 6.2), random.gauss(0, 0.6)
    bow = random.gauss(0, 0.5)
    moved: dict[str, Point] = {}
    for curve in random.choice(FORMS[digit]).split("|"):
        for name in curve.split():
            x, y = (random.gauss(int(place), shake) for place in name)
            middle = math.sin(y * math.pi / 9)
            moved.setdefault(name, (55 + (x - 4.5 + bow * middle) * wide,
                                    55 + (y - 4.5 + waist * middle) * 6.5))
        pen.line(smooth([moved[name] for name in curve.split()]), random.randint(190, 255), width,
                 joint="curve")
    return image
