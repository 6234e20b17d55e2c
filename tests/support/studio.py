"""Rendered photographs of models on a table, whose truth is known."""

import io
import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

MM = 1 / 25.4
MATS = (96, 122, 66), (176, 152, 108), (128, 128, 126), (122, 96, 70), (205, 208, 214)
SIDES = (22, 22, 24), (22, 22, 24), (66, 44, 28), (48, 50, 54)
_FINE = 3  # each model is drawn this many times too large


class Standing(NamedTuple):
    x: float
    y: float
    millimetres: float = 32


@dataclass
class Lens:
    """It looks at (0, 0) from the south, and sees `across` inches there."""

    tilt: float = 35
    roll: float = 0
    across: float = 18
    focal: float = 0.9  # of the picture's width
    distortion: float = 0  # the share by which a corner is out
    size: tuple[int, int] = (1600, 1200)

    @property
    def eye(self):
        tilt = math.radians(self.tilt)
        return np.array((0, -math.sin(tilt), math.cos(tilt))) * self.across * self.focal

    def pixels(self, points):
        ahead = -self.eye / np.linalg.norm(self.eye)
        rays = np.asarray(points, float) - self.eye
        seen = (rays[:, 0] + 1j * (rays @ np.cross(ahead, (1, 0, 0)))) / (rays @ ahead)
        seen *= self.focal * self.size[0] * np.exp(1j * math.radians(self.roll))
        seen *= 1 + self.distortion * (2 * abs(seen) / math.hypot(*self.size)) ** 2
        return np.column_stack((seen.real, seen.imag)) + np.array(self.size) / 2

    def pixel(self, x, y, z=0.0):
        return tuple(self.pixels([(x, y, z)])[0].tolist())

    def ring(self, x, y, z, radius, points=72):
        turns = np.linspace(0, math.tau, points, endpoint=False)
        around = x + radius * np.cos(turns), y + radius * np.sin(turns), np.full(points, z)
        return self.pixels(np.column_stack(around))


class Shot(NamedTuple):
    picture: Image.Image
    lens: Lens
    models: list[Standing]
    hidden: list[float]
    """The share of each base's outline that miniatures and other bases hide."""


def random_shot(seed, count=8):
    chance = np.random.default_rng(seed)
    width = int(chance.choice((1600, 2000, 2400)))
    lens = Lens(
        tilt=chance.uniform(0, 50),
        roll=chance.uniform(-8, 8),
        across=chance.uniform(14, 24),
        focal=chance.uniform(0.75, 1.4),
        distortion=chance.uniform(-0.015, 0.015),
        size=(width, width * 3 // 4),
    )
    models, usual = [], chance.choice((25, 32, 32))
    while len(models) < count:
        size = float(chance.choice((usual, usual, usual, 40, 50)))
        new = Standing(*chance.uniform(-0.3, 0.3, 2) * lens.across, size)
        if models and chance.random() < 0.25:  # in base contact with the last
            (x, y, other), turn = models[-1], chance.uniform(0, math.tau)
            apart = (size + other) * MM / 2 + 0.005
            new = Standing(x + apart * math.cos(turn), y + apart * math.sin(turn), size)
        ring = lens.ring(new.x, new.y, 0, size * MM / 2)
        is_seen = (ring > 20).all() and (ring < np.array(lens.size) - 20).all()
        if is_seen and all(gap(new, other) > 0 for other in models):
            models.append(new)
    return shoot(lens, models, seed, lip=chance.uniform(1.5, 3.5) * (seed % 2))


def gap(one, other):
    return math.dist(one[:2], other[:2]) - (one.millimetres + other.millimetres) * MM / 2


def shoot(lens, models, seed=0, lip=0):
    """`lip` is the millimetres of bare edge round the top of each base."""
    chance = np.random.default_rng([seed, 1])
    mat, side = (np.array(each[chance.integers(len(each))]) for each in (MATS, SIDES))
    top = (mat * 0.85, np.array(MATS[chance.integers(len(MATS))]) * 0.8, side + 14)[
        chance.choice(3, p=(0.4, 0.4, 0.2))  # based to match the mat, or not, or left bare
    ]
    picture = _mottled(lens.size, mat, chance)
    _litter(picture, lens, mat, chance)
    _shadows(picture, lens, models, chance.normal(0, 0.25, 2))
    owners, outlines = Image.new("L", lens.size), {}
    for n in sorted(range(len(models)), key=lambda n: -math.dist(models[n][:2], lens.eye[:2])):
        outlines[n] = _model(picture, owners, n + 1, lens, models[n], side, top, lip, chance)
    hidden = [
        np.mean([owners.getpixel(tuple(point)) != n + 1 for point in outlines[n].astype(int)])
        for n in range(len(models))
    ]
    return Shot(_exposed(picture, chance), lens, list(models), hidden)


def _noise(size, grain, chance):
    cells = chance.standard_normal((size[1] // grain + 2, size[0] // grain + 2), np.float32)
    return np.asarray(Image.fromarray(cells).resize(size, Image.Resampling.BICUBIC))


def _mottled(size, colour, chance, grains=(3, 12, 70)):
    shade = 1 + sum(_noise(size, grain, chance) * chance.uniform(0.02, 0.07) for grain in grains)
    return Image.fromarray((shade[..., None] * np.float32(colour)).clip(0, 255).astype(np.uint8))


def _litter(picture, lens, mat, chance):
    """Stones and cracks printed on the mat, and a few dice."""
    draw = ImageDraw.Draw(picture)
    for n in range(70):
        x, y = chance.uniform(-0.5, 0.5, 2) * lens.across
        colour = _colour(mat * chance.uniform(0.6, 1.25))
        if n < 3:
            draw.polygon(_flat(lens.ring(x, y, 0, 0.4, 4)), (235, 232, 225))
        elif n < 15:
            walk = np.cumsum(chance.normal(0, 0.6, (5, 3)) * (1, 1, 0), axis=0) + (x, y, 0)
            draw.line(_flat(lens.pixels(walk)), colour, 2)
        else:
            stone = lens.ring(x, y, 0, chance.uniform(0.05, 0.3), 6)
            draw.polygon(_flat(stone + chance.normal(0, 3, stone.shape)), colour)


def _shadows(picture, lens, models, cast):
    shade = Image.new("L", (lens.size[0] // 4, lens.size[1] // 4))
    draw = ImageDraw.Draw(shade)
    for x, y, size in models:
        for reach, share in ((2.5, 0.5), (1.4, 0.6), (0.2, 1)):
            ring = lens.ring(x + cast[0] * reach, y + cast[1] * reach, 0, size * MM / 2 * share)
            draw.polygon(_flat(ring / 4), 90)
    picture.paste((0, 0, 0), mask=shade.filter(ImageFilter.GaussianBlur(1.5)).resize(lens.size))


def _model(picture, owners, number, lens, model, side, top, lip, chance):
    """Draw a bevelled base and its miniature. Return points just inside the base's outline."""
    (x, y, size), thickness = model, chance.uniform(3, 4.5) * MM
    radius, bevel = size * MM / 2, chance.uniform(0.7, 1.5) * MM
    foot, lid = lens.ring(x, y, 0, radius), lens.ring(x, y, thickness, radius - bevel)
    balls = _miniature(lens, x, y, thickness, radius, chance)
    reach = np.vstack((foot, lid, *(at + ((r, r), (-r, -r)) for at, r, _ in balls)))
    corner, far = np.floor(reach.min(0)).astype(int) - 2, np.ceil(reach.max(0)).astype(int) + 2
    layer = Image.new("RGBA", tuple((far - corner) * _FINE))
    draw, owned = ImageDraw.Draw(layer), ImageDraw.Draw(owners)

    def fine(points):
        return _flat((np.asarray(points) - corner) * _FINE)

    for n in range(len(foot)):
        facet = foot[n - 1], foot[n], lid[n], lid[n - 1]
        draw.polygon(fine(facet), _colour(side + 9 * math.sin(math.tau * n / len(foot) + 1)))
    mask = Image.new("L", layer.size)
    draw.polygon(fine(lid), _colour(side + 20))
    ImageDraw.Draw(mask).polygon(fine(lens.ring(x, y, thickness, radius - bevel - lip * MM)), 255)
    layer.paste(_mottled(layer.size, top, chance, (6, 14, 40)), mask=mask)
    for ring in (foot, lid):
        owned.polygon(_flat(ring), number)
    for at, r, colour in balls:
        draw.ellipse(fine((at - r, at + r)), _colour(colour * 0.7))
        draw.ellipse(fine((at - r * 0.85, at + r * 0.55)), _colour(colour))
        owned.ellipse(_flat((at - r, at + r)), 255)
    layer = layer.reduce(_FINE)
    picture.paste(layer, tuple(corner), layer)
    middle = foot.mean(axis=0)
    is_lid = np.hypot(*(lid - middle).T) > np.hypot(*(foot - middle).T)
    outline = middle + (np.where(is_lid[:, None], lid, foot) - middle) * 0.95
    return outline.clip(0, np.array(lens.size) - 1)


def _miniature(lens, x, y, z, radius, chance):
    """Legs, a body, arms and a weapon that overhangs the base, as balls from far to near."""
    turn, paint = chance.uniform(0, math.tau), chance.uniform(30, 220, 3)
    scale = (radius / 0.63) ** 0.7 * chance.uniform(0.85, 1.15)
    cos, sin = math.cos(turn), math.sin(turn)
    axes = np.array(((cos, sin, 0), (-sin, cos, 0), (0, 0, 1))) * scale
    limbs = [
        *(((0, s * 0.27, 0.08), (0, s * 0.1, 0.6), 0.1, paint) for s in (-1, 1)),
        ((0, 0, 0.65), (-0.05, 0, 0.95), 0.2, paint),
        *(((0, s * 0.27, 1), (0.3, s * 0.2, 0.8), 0.11, paint * 0.8) for s in (-1, 1)),
        ((0, 0, 1.2), (0.03, 0, 1.25), 0.11, np.array((205, 170, 140))),
        ((0.2, -0.2, 0.8), (chance.uniform(0.5, 1), 0.3, 1), 0.055, np.array((70, 72, 80))),
    ]
    balls = []
    for start, end, thick, colour in limbs:
        for point in np.linspace(start, end, 9) @ axes + (x, y, z):
            at, beside = lens.pixels([point, point + (thick * scale, 0, 0)])
            ball = at, math.dist(at, beside), colour * chance.uniform(0.8, 1.15)
            balls.append((-math.dist(point, lens.eye), ball))
    return [ball for _, ball in sorted(balls, key=lambda each: each[0])]


def _exposed(picture, chance):
    """Soft focus, uneven light, noise and JPEG."""
    size = picture.size
    values = np.asarray(picture.filter(ImageFilter.GaussianBlur(chance.uniform(0.5, 1.2))))
    light = (1 + 0.16 * _noise(size, size[0] // 2, chance)).clip(0.5, 1.3)
    grain = chance.standard_normal((size[1], size[0], 1), np.float32) * chance.uniform(2, 6)
    file = io.BytesIO()
    exposed = (values * light[..., None] + grain).clip(0, 255).astype(np.uint8)
    Image.fromarray(exposed).save(file, "JPEG", quality=85)
    return Image.open(file).convert("RGB")


def _colour(values):
    return tuple(int(value) for value in np.clip(values, 0, 255))


def _flat(points):
    return np.ravel(points).tolist()
