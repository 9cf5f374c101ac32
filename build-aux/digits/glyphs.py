"""The shapes that cells are made from: large digits, printed and written, and small marks."""

import random
import re
import subprocess

import torch
from PIL import Image, ImageDraw, ImageFont

import strokes

SIDE = 40  # of a glyph's image
HEIGHT = 22  # of the digit in it
CELL = 28

PRINT_PACKAGES = """fonts-cabin fonts-cantarell fonts-crosextra-caladea fonts-crosextra-carlito
    fonts-dejavu-core fonts-inter fonts-lato fonts-league-spartan fonts-liberation fonts-open-sans
    fonts-oxygen fonts-quicksand fonts-roboto-unhinted fonts-urw-base35 fonts-vollkorn""".split()
HAND_PACKAGES = """fonts-breip fonts-bwht fonts-comic-neue fonts-dkg-handwriting fonts-humor-sans
    fonts-kristi fonts-rufscript fonts-sjfonts fonts-tomsontalks fonts-yusei-magic""".split()
# Faces of symbols, and those that no puzzle is set in.
UNFIT = re.compile("D050|Symbols|Z003|Hairline|Thin|Black|Heavy|Italic|Oblique|SC")

Face = list[Image.Image]  # the digits 1 to 9


def trimmed(image: Image.Image) -> Image.Image:
    return image.crop(image.getbbox())


def render_face(path: str) -> Face:
    font = ImageFont.truetype(path, 72)
    face = []
    for digit in "123456789":
        image = Image.new("L", (150, 150))
        ImageDraw.Draw(image).text((30, 10), digit, 255, font)
        face.append(trimmed(image))
    return face


def faces_of(package: str) -> list[Face]:
    files = subprocess.check_output(["dpkg", "--listfiles", package], text=True).splitlines()
    return [render_face(path) for path in sorted(files)
            if path.endswith((".ttf", ".otf")) and not UNFIT.search(path)]


def drawn_face() -> Face:
    return [trimmed(strokes.draw_digit(digit)) for digit in range(1, 10)]


def stamp(image: Image.Image, glyph: Image.Image, x: float, y: float, height: float) -> None:
    size = (max(1, round(glyph.width * height / glyph.height)), round(height))
    image.paste(255, (round(x - size[0] / 2), round(y - size[1] / 2)),
                glyph.resize(size, Image.Resampling.BILINEAR))


def as_tensor(images: list[Image.Image]) -> torch.Tensor:
    pixels = bytearray(b"".join(image.tobytes() for image in images))
    return torch.frombuffer(pixels, dtype=torch.uint8).view(len(images), *images[0].size) / 255


def large_digits(faces: list[Face]) -> torch.Tensor:
    """Indexed by face, digit less one, row and column."""
    images = []
    for face in faces:
        for glyph in face:
            images.append(Image.new("L", (SIDE, SIDE)))
            stamp(images[-1], glyph, SIDE / 2, SIDE / 2, HEIGHT)
    return as_tensor(images).view(len(faces), 9, SIDE, SIDE)


def small_marks(face: Face, written: bool) -> Image.Image:
    """A cell's pencil marks: each in its own ninth, or side by side in rows."""
    image = Image.new("L", (84, 84))
    digits = sorted(random.sample(range(9), random.choice([1, 1, 2, 2, 2, 3, 3, 4, 5, 6, 9])))
    height = random.uniform(15, 27) if written else random.uniform(12, 22)
    if random.random() < (0.2 if written else 0.7):
        step = random.uniform(21, 28)
        places = [(42 + step * (d % 3 - 1), 42 + step * (d // 3 - 1)) for d in digits]
    else:
        top = random.choice([16, 16, 20, 68] + ([42] if len(digits) > 1 else []))
        step, across = height * random.uniform(0.7, 1), min(len(digits), 4)
        left = random.uniform(12, max(12, 72 - step * (across - 1)))
        places = [(left + step * (i % 4), top + 1.2 * height * (i // 4))
                  for i in range(len(digits))]
    for digit, (x, y) in zip(digits, places):
        stamp(image, face[digit], x + written * random.gauss(0, 2),
              y + written * random.gauss(0, 2), height)
    return image.reduce(84 // CELL)


class Glyphs:
    def __init__(self) -> None:
        families = [faces_of(package) for package in PRINT_PACKAGES]
        # A family counts by the root of its number of faces, so that none drowns the others.
        printed = [random.choice(family) for family in families
                   for _ in range(round(12 * len(family) ** 0.5))]
        hands = [faces_of(package) for package in HAND_PACKAGES]
        written = [drawn_face() for _ in range(1100)]
        written += [random.choice(family) for family in hands for _ in range(35)]
        self.n_printed = len(printed)
        self.digits = large_digits(printed + written)
        self.marks = as_tensor([small_marks(random.choice(written if i % 2 else printed), i % 2 > 0)
                                for i in range(4000)])
