#!/usr/bin/python3
"""Trains the network that reads a Sudoku's cells, on cells that it renders itself.

Usage: build-aux/need train && build-aux/digits/train.py data/sudoku-digits.weights
"""

import argparse
import random
import struct
import time
from pathlib import Path

import torch
from torch import nn
from torch.nn import functional

from cells import Cells, make_cells
from glyphs import Glyphs

BATCH = 96
WRITTEN, TURNED = 10, 11  # the outputs after those for no digit and for 1 to 9


def new_network() -> nn.Sequential:
    """The layers of src/vision/sudoku/network.c."""
    layers = []
    for before, after in ((1, 16), (16, 32), (32, 64)):
        layers += [nn.Conv2d(before, after, 3, padding=1, bias=False), nn.MaxPool2d(2),
                   nn.BatchNorm2d(after), nn.ReLU()]
    return nn.Sequential(*layers, nn.Conv2d(64, 96, 3, bias=False), nn.BatchNorm2d(96), nn.ReLU(),
                         nn.Conv2d(96, 16, 1), nn.Flatten())


def loss_of(outputs: torch.Tensor, cells: Cells) -> torch.Tensor:
    filled = cells.digit > 0
    digit = functional.cross_entropy(outputs[:, :10], cells.digit, reduction="none",
                                     label_smoothing=0.002)
    written, turned = (
        functional.binary_cross_entropy_with_logits(outputs[:, i], truth.float(), reduction="none")
        for i, truth in ((WRITTEN, cells.written), (TURNED, cells.turned)))
    return (digit * ~(cells.turned & filled) + (0.4 * written + 0.4 * turned) * filled).mean()


def train(network: nn.Sequential, glyphs: Glyphs, steps: int) -> None:
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.03)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 0.006, steps, pct_start=0.1)
    for step in range(steps):
        cells = make_cells(glyphs, BATCH)
        loss = loss_of(network(cells.pixels.to(memory_format=torch.channels_last)), cells)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        for layer in network:
            if isinstance(layer, nn.BatchNorm2d):
                layer.weight.data.clamp_(min=0.01)  # only then can it be folded past the pooling
        if step % 100 == 0:
            print(f"step {step}: loss {loss:.3f} at {time.process_time():.0f} s", flush=True)


def packed(network: nn.Sequential) -> bytes:
    """Little-endian floats. For each convolution: the weights by row, column, input and output,
    then the biases, with its batch normalisation folded in."""
    norms = [layer for layer in network if isinstance(layer, nn.BatchNorm2d)]
    values = []
    for layer in network:
        if isinstance(layer, nn.Conv2d):
            weight, bias = layer.weight.permute(2, 3, 1, 0), layer.bias
            if norms:
                norm = norms.pop(0)
                scale = norm.weight / (norm.running_var + norm.eps).sqrt()
                weight, bias = weight * scale, norm.bias - norm.running_mean * scale
            values += weight.flatten().tolist() + bias.tolist()
    return struct.pack(f"<{len(values)}f", *values)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--steps", type=int, default=10000)
    options = parser.parse_args()
    random.seed(options.seed)
    torch.manual_seed(options.seed)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)

    glyphs = Glyphs()
    network = new_network().to(memory_format=torch.channels_last)
    train(network, glyphs, options.steps)
    options.output.write_bytes(packed(network.eval()))

    cells = make_cells(glyphs, 4000)
    right = network(cells.pixels)[:, :10].argmax(1) == cells.digit
    print(f"{right[~cells.turned].float().mean():.2%} of fresh cells are read right")


if __name__ == "__main__":
    main()
