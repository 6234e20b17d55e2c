"""Scenes and films as the bytes of PNG, GIF and MP4 files.

Frames are painted, written and dropped one at a time, so memory does not grow with the film.
"""

import io
import math
import tempfile
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import TypeVar

import numpy as np

from basecontact.render.formats.frames import frames, image_of
from basecontact.render.formats.gif import encoded
from basecontact.render.layouts.film import Film
from basecontact.render.layouts.still import WIDTH
from basecontact.render.scene.drawing import Scene
from basecontact.render.timing.timeline import frame_times
from basecontact.rules.problems import Mistake

T = TypeVar("T")
Progress = Callable[[int, int], None] | None

_MOST_DOUBLED = 2_000_000  # pixels; a larger storyboard is not doubled in size for a PNG
_MOST_GLIDING = 20  # frames of a GIF; each is a whole new picture
_VIDEO_RATE, _VIDEO_ZOOM = 30, 1.5
_LONGEST_VIDEO_FRAME = 10  # ticks; some players stall or cannot seek in a longer one


def counted(items: Sequence[T], progress: Progress) -> Iterator[T]:
    for done, item in enumerate(items, 1):
        yield item
        if progress:
            progress(done, len(items))


def png(scene: Scene) -> bytes:
    file = io.BytesIO()
    zoom = 2 if scene.width * scene.height <= _MOST_DOUBLED or scene.width <= WIDTH else 1
    image_of(scene, zoom).convert("RGB").save(file, "PNG")
    return file.getvalue()


def gif(film: Film, progress: Progress = None) -> bytes:
    times = frame_times(film.timeline)
    gliding = [time for time in times if film.is_gliding(time)]
    kept = gliding[:: math.ceil(len(gliding) / _MOST_GLIDING) or 1]
    times = sorted({*times} - {*gliding} | {*kept})
    images = frames(map(film.scene_at, counted(times, progress)))
    return encoded(
        zip(images, (end - start for start, end in _spans(film, times, 100)), strict=True)
    )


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
            codec = stream.codec_context
            codec.width, codec.height, codec.pix_fmt = width, height, "yuv420p"
            images = frames(map(film.scene_at, counted(times, progress)), _VIDEO_ZOOM)
            for (whole, _), (start, end) in zip(images, spans, strict=True):
                image = whole.crop((0, 0, width, height))
                frame = av.VideoFrame.from_ndarray(np.asarray(image.convert("RGB"))).reformat(
                    format="yuv420p"
                )
                for frame.pts in range(start, end, _LONGEST_VIDEO_FRAME):
                    video.mux(stream.encode(frame))
            video.mux(stream.encode())
        return path.read_bytes()


def _spans(film: Film, times: list[float], rate: int) -> Iterator[tuple[int, int]]:
    """Each frame's first and last tick. Rounding times, not durations, avoids drift."""
    return pairwise(round(time * rate) for time in (*times, film.timeline.seconds))
