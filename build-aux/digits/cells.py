"""Cells as a camera or a screen shows them, with what is in each."""

from typing import NamedTuple

import torch
from torch.nn import functional

from glyphs import CELL, HEIGHT, SIDE, Glyphs

AXIS = (torch.arange(CELL) + 0.5) * 2 / CELL - 1
X, Y = AXIS.view(1, 1, CELL), AXIS.view(1, CELL, 1)


class Cells(NamedTuple):
    pixels: torch.Tensor
    digit: torch.Tensor  # 0 where there is none, or only small marks
    written: torch.Tensor
    turned: torch.Tensor


def uniform(n: int, low: float, high: float) -> torch.Tensor:
    return low + (high - low) * torch.rand(n, 1, 1)


def chance(n: int, share: float) -> torch.Tensor:
    return torch.rand(n, 1, 1) < share


def normal(n: int) -> torch.Tensor:
    return torch.randn(n, 1, 1)


def waves(n: int, count: int) -> torch.Tensor:
    """Smooth noise, with about `count` bumps across a cell."""
    spread = torch.exp(-((AXIS.view(CELL, 1) - torch.linspace(-1, 1, count)) * count / 2) ** 2)
    return spread @ torch.randn(n, count, count) @ spread.T


def blurred(pixels: torch.Tensor, sigma: torch.Tensor) -> torch.Tensor:
    down, across = (torch.softmax(-((X - Y) * CELL / 2 / (sigma * uniform(len(sigma), 0.7, 1.3)))
                                  .square().clamp(max=60) / 2, 2) for _ in range(2))
    return down @ pixels @ across.transpose(1, 2)


def placed(glyphs: torch.Tensor, written: torch.Tensor, tiny: torch.Tensor) -> torch.Tensor:
    n = len(glyphs)
    loose = 1 + 1.5 * written
    height = torch.where(written, uniform(n, 0.4, 0.88), uniform(n, 0.3, 0.66) + uniform(n, 0, 0.2))
    height = torch.where(tiny, uniform(n, 0.24, 0.36), height)
    astray = 1 - 0.6 * tiny
    scale = HEIGHT / SIDE / height
    x = X - 0.055 * astray * normal(n) * (1 + written) + 0.035 * written * waves(n, 4)
    y = Y - 0.075 * astray * normal(n) * (1 + 0.3 * written) + 0.035 * written * waves(n, 4)
    tilt = 0.04 * normal(n) * loose
    slant = 0.04 * normal(n) * loose**1.5 + 0.08 * written + 0.2 * chance(n, 0.04)
    at = torch.stack([(x + (tilt + slant) * y) * scale * uniform(n, 0.82, 1.25),
                      (y - tilt * x) * scale], 3)
    ink = functional.grid_sample(glyphs.unsqueeze(1), at, align_corners=False).squeeze(1)
    return ink.clamp(min=1e-6) ** uniform(n, 0.55, 1.4)


def grid_lines(n: int) -> torch.Tensor:
    lines = torch.zeros(n, CELL, CELL)
    for across, along in ((X, Y), (-X, Y), (Y, X), (-Y, X)):
        astray = 1 + 2.5 * chance(n, 0.04)
        distance = (across - 1 + astray * (0.06 * normal(n) + 0.03 * normal(n) * along)).abs()
        half_width = uniform(n, 0.03, 0.08) + chance(n, 0.35) * uniform(n, 0, 0.1)
        line = ((half_width - distance) * CELL / 2 + 0.5).clamp(0, 1) * uniform(n, 0.1, 1)
        lines = torch.maximum(lines, line)
    return lines


def highlights(n: int) -> torch.Tensor:
    """The rings, discs and rounded boxes that programs draw around a digit."""
    power = torch.where(chance(n, 0.5), 2.0, 8.0)
    radius = (X.abs() ** power + Y.abs() ** power) ** (1 / power)
    outside = (radius - uniform(n, 0.72, 1)) * CELL / 2
    shape = torch.where(chance(n, 0.5), outside, uniform(n, 0.8, 1.6) - outside.abs())
    return shape.clamp(0, 1) * uniform(n, -1.2, 1.2) * chance(n, 0.12)


def normalised(pixels: torch.Tensor, least: torch.Tensor) -> torch.Tensor:
    """Paper at 0 and ink near 1, as src/vision/sudoku/cell.c makes them."""
    pixels = pixels - pixels[:, 4:-4, 4:-4].flatten(1).median(1).values.view(-1, 1, 1)
    middle = pixels[:, 6:-6, 6:-6]
    second, third, fourth = ((middle**power).sum((1, 2), keepdim=True) for power in (2, 3, 4))
    contrast = (fourth / (second + 1e-9)).sqrt()
    return (pixels * third.sign() / torch.maximum(contrast, least)).clamp(-1, 1.5)


def make_cells(glyphs: Glyphs, n: int) -> Cells:
    filled, written, screen = chance(n, 0.8), chance(n, 0.48), chance(n, 0.35)
    screen &= ~written
    digit = torch.randint(1, 10, (n,))
    face = torch.where(written.flatten(), torch.randint(glyphs.n_printed, len(glyphs.digits), (n,)),
                       torch.randint(glyphs.n_printed, (n,)))
    ink = placed(glyphs.digits[face, digit - 1], written, screen & chance(n, 0.2)) * filled
    ink *= 1 + 0.15 * ~screen * (0.4 + written) * waves(n, 7)
    marked = torch.where(filled, chance(n, 0.2) & written, chance(n, 0.6))
    marks = glyphs.marks[torch.randint(len(glyphs.marks), (n,))]
    ink = torch.maximum(ink, marks * marked * uniform(n, 0.4, 1) * (1.3 - 0.5 * filled))
    turned = chance(n, 0.13)
    for quarters in (1, 2, 3):
        some = slice(quarters - 1, n, 3)
        ink[some] = torch.where(turned[some], ink[some].rot90(quarters, (1, 2)), ink[some])

    # Print on the back of the page, or a digit that was rubbed out.
    ghost = glyphs.digits[face.roll(1), digit.roll(1) - 1, 6:-6, 6:-6].flip(2).roll((3, 4), (1, 2))
    ink += ~screen * chance(n, 0.25) * uniform(n, 0, 0.14) * ghost
    lines = grid_lines(n) * torch.where(screen, uniform(n, -0.7, 1.3),
                                        uniform(n, 0.5, 1.5) + written)
    pixels = torch.where(lines.abs() > ink, lines, ink) + screen * highlights(n)
    softness = torch.where(screen | written, uniform(n, 0.2, 0.9),
                           0.3 + 1.7 * uniform(n, 0, 1) ** 1.3)
    pixels = blurred(pixels, softness)
    pixels += chance(n, 0.3) * uniform(n, 0, 1) * (pixels - blurred(pixels, softness + 1))

    rough = torch.where(screen, uniform(n, 0, 0.3), uniform(n, 0.1, 1) ** 2)
    shadow = torch.sigmoid(4 * (normal(n) * X + normal(n) * Y + normal(n))) * chance(n, 0.15)
    pixels += rough * (0.04 * torch.randn(n, CELL, CELL) + 0.03 * waves(n, 14) + 0.05 * waves(n, 4))
    pixels += 0.3 * normal(n) * rough * shadow
    creases = torch.tanh(2 * waves(n, 5)) * waves(n, 7) + 0.4 * waves(n, 14)
    pixels += ~screen * chance(n, 0.15) * uniform(n, 0, 0.11) * creases
    return Cells(normalised(pixels, uniform(n, 0.12, 0.35)).unsqueeze(1), digit * filled.flatten(),
                 written.flatten(), turned.flatten())
