"""Scenes and films as the bytes of PNG, GIF and MP4 files.

Frames are painted, written and dropped one at a time, so memory does not grow with the film.
"""

import io
import tempfile
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import TypeVar

import numpy as np
import pygame
from PIL import GifImagePlugin, Image

from basecontact.render.drawing import Scene
from basecontact.render.film import Film
from basecontact.render.paint import paint
from basecontact.render.steps import frame_times
from basecontact.rules.problems import Mistake

T = TypeVar("T")
Progress = Callable[[int, int], None] | None

_MOST_DOUBLED = 2_000_000  # pixels; a larger scene is not doubled in size for a PNG
_PALETTE_SAMPLES = 6
_EXACT_COLOURS = 40
_UNCHANGED = 255  # the palette's last place, which is transparent
_VIDEO_RATE, _VIDEO_ZOOM = 30, 1.5
_LONGEST_VIDEO_FRAME = 10  # ticks; some players stall or cannot seek in a longer one


def counted(items: Sequence[T], progress: Progress) -> Iterator[T]:
    for done, item in enumerate(items, 1):
        yield item
        if progress:
            progress(done, len(items))


def png(scene: Scene) -> bytes:
    file = io.BytesIO()
    _image(scene, 2 if scene.width * scene.height <= _MOST_DOUBLED else 1).save(file, "PNG")
    return file.getvalue()


def gif(film: Film, progress: Progress = None) -> bytes:
    times = frame_times(film.timeline)
    palette, file, before = _palette(film, times), io.BytesIO(), None
    for time, (start, end) in zip(counted(times, progress), _spans(film, times, 100), strict=True):
        frame = _image(film.scene_at(time)).quantize(palette=palette, dither=Image.Dither.NONE)
        if before is None:
            file.writelines(GifImagePlugin.getheader(frame.copy(), info={"loop": 0})[0])
        pixels = np.asarray(frame)
        patch, corner = _patch(before, pixels)
        options = {"duration": 10 * (end - start), "transparency": _UNCHANGED, "disposal": 1}
        file.writelines(GifImagePlugin.getdata(patch, corner, **options))
        before = pixels
    return file.getvalue() + b";"


def mp4(film: Film, progress: Progress = None) -> bytes:
    try:
        import av
    except ImportError:
        fix = 'Install it with pip install ".[video]" in basecontact\'s folder, or write a .gif.'
        raise Mistake("an MP4 needs the video extra, which is not installed", fix) from None
    times = frame_times(film.timeline, 1 / _VIDEO_RATE, most_moving=1800)
    spans = _spans(film, times, _VIDEO_RATE)
    width, height = (int(side * _VIDEO_ZOOM) // 2 * 2 for side in (film.width, film.height))
    # The index is moved to the front, so that it plays as it loads. That takes a real file.
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "film.mp4"
        with av.open(str(path), "w", options={"movflags": "faststart"}) as video:
            options = {"preset": "veryfast", "crf": "20", "bf": "0", "colorspace": "smpte170m"}
            stream = video.add_stream("libx264", rate=_VIDEO_RATE, options=options)
            stream.width, stream.height, stream.pix_fmt = width, height, "yuv420p"
            for time, (start, end) in zip(counted(times, progress), spans, strict=True):
                image = _image(film.scene_at(time), _VIDEO_ZOOM).crop((0, 0, width, height))
                frame = av.VideoFrame.from_ndarray(np.asarray(image)).reformat(format="yuv420p")
                for frame.pts in range(start, end, _LONGEST_VIDEO_FRAME):
                    video.mux(stream.encode(frame))
            video.mux(stream.encode())
        return path.read_bytes()


def _spans(film: Film, times: list[float], rate: int) -> Iterator[tuple[int, int]]:
    """The ticks at which each frame comes and goes. Rounding these, the errors never add up."""
    return pairwise(round(time * rate) for time in (*times, film.timeline.seconds))


def _palette(film: Film, times: list[float]) -> Image.Image:
    """One for all frames keeps the file small, and the colours from flickering."""
    samples = times[:: -max(len(times) // _PALETTE_SAMPLES, 1)]
    strip = Image.new("RGB", (film.width, film.height * len(samples)))
    for place, time in enumerate(samples):
        strip.paste(_image(film.scene_at(time)), (0, film.height * place))
    commonest = sorted(strip.getcolors(2**20) or [], reverse=True)[:_EXACT_COLOURS]
    exact = np.array([colour for _, colour in commonest]).ravel().tolist()
    spread = strip.quantize(_UNCHANGED - _EXACT_COLOURS, Image.Quantize.MAXCOVERAGE).getpalette()
    # Filled up with repeats, which are never chosen, so that the last place stays free.
    palette = Image.new("P", (1, 1))
    palette.putpalette([*exact, *(spread or []), *exact[:3] * 256][: 3 * 256])
    return palette


def _patch(before: np.ndarray | None, pixels: np.ndarray) -> tuple[Image.Image, tuple[int, int]]:
    """The part of a frame that has changed, and its corner."""
    if before is None:
        return Image.fromarray(pixels), (0, 0)
    changed = pixels != before
    box = Image.fromarray(changed).getbbox() or (0, 0, 1, 1)
    return Image.fromarray(np.where(changed, pixels, np.uint8(_UNCHANGED))).crop(box), box[:2]


def _image(scene: Scene, zoom: float = 1) -> Image.Image:
    """Words are shrunk with the rest: set small, they would run wider than they were measured."""
    surface = paint(scene, 2 * zoom, 1)
    pixels = pygame.image.tobytes(surface, "RGBX")
    whole = Image.frombuffer("RGBX", surface.get_size(), pixels, "raw", "RGBX", 0, 1)
    return whole.reduce(2).convert("RGB")
