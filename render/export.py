"""A ruling as the bytes of a picture file."""

import io
from collections.abc import Callable, Iterator

import pygame
from PIL import Image

from basecontact.render.film import Film
from basecontact.render.paint import paint
from basecontact.render.timeline import Timeline
from basecontact.rules.ruling import Ruling

_FRAME = 0.05  # seconds; a GIF counts in hundredths
_MOST_FRAMES = 400
_PALETTE_SAMPLES = 4


def png(ruling: Ruling) -> bytes:
    file = io.BytesIO()
    _image(paint(Film(ruling, with_steps=True).diagram(), zoom=1.5, oversample=3)).save(file, "PNG")
    return file.getvalue()


def gif(ruling: Ruling) -> bytes:
    film = Film(ruling)
    times = frame_times(film.timeline)

    def frame(time: float) -> Image.Image:
        return _image(paint(film.scene_at(time)))

    # One palette for all frames keeps the file small, and the colours from flickering.
    samples = [*times[:: max(len(times) // _PALETTE_SAMPLES, 1)], times[-1]]
    strip = Image.new("RGB", (film.width, film.height * len(samples)))
    for place, time in enumerate(samples):
        strip.paste(frame(time), (0, film.height * place))
    palette = strip.quantize(255, Image.Quantize.MAXCOVERAGE)
    first_and_rest = (frame(t).quantize(palette=palette, dither=Image.Dither.NONE) for t in times)
    ends = [*times[1:], film.timeline.seconds]
    file = io.BytesIO()
    next(first_and_rest).save(
        file,
        "GIF",
        save_all=True,
        append_images=first_and_rest,
        duration=[round((end - time) * 100) * 10 for time, end in zip(times, ends, strict=True)],
        loop=0,
        optimize=False,
    )
    return file.getvalue()


def frame_times(timeline: Timeline) -> list[float]:
    """One frame for each stillness, and many for each motion; fewer in a very long ruling."""
    moving = sum(end - begin for begin, end in (beat.motion for beat in timeline.beats))
    interval = max(_FRAME, moving / _MOST_FRAMES)

    def times() -> Iterator[float]:
        for start, beat in zip(timeline.starts, timeline.beats, strict=True):
            begin, end = beat.motion
            yield start
            frames = max(round((end - begin) / interval), 1) if end else 0
            # A hair late, so that the last is sure to show the motion finished.
            yield from (
                start + begin + (end - begin) * (n + 1) / frames + 1e-9 for n in range(frames)
            )

    return list(times())


def _image(surface: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))


FORMATS: dict[str, Callable[[Ruling], bytes]] = {".png": png, ".gif": gif}
