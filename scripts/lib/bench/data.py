"""What the benchmarks work on. It is all seeded, and the photos are kept between runs."""

import functools
import json
import os
import random
from concurrent.futures import ProcessPoolExecutor

from PIL import Image, ImageChops

PHOTO_SIZE = (4000, 3000)
SMALL_PHOTO_SIZE = (800, 600)
DISTINCT_PHOTOS = 24


def photos(data, count):
    """A folder of 12-megapixel JPEGs. Past the 24th they are hard links, which saves gigabytes."""
    originals = [data / "originals" / f"{seed}.jpg" for seed in range(DISTINCT_PHOTOS)]
    with ProcessPoolExecutor() as pool:
        list(pool.map(_draw_photo, [path for path in originals if not path.exists()]))
    folder = data / f"photos-{count}"
    folder.mkdir(exist_ok=True)
    for number in range(count):
        path = folder / f"IMG_{number:04}.jpg"
        if not path.exists():
            os.link(originals[number % DISTINCT_PHOTOS], path)
    return folder


def small_photos(data, count):
    """A folder of small JPEGs, each a file of its own with its own pixels."""
    folder = data / f"small-photos-{count}"
    paths = [folder / f"IMG_{number:04}.jpg" for number in range(count)]
    with ProcessPoolExecutor() as pool:
        list(pool.map(functools.partial(_draw_photo, whole=SMALL_PHOTO_SIZE), [p for p in paths if not p.exists()]))
    return folder


def _draw_photo(path, whole=PHOTO_SIZE):
    """Detail at every scale, and grain, so that the file is as large and as slow to decode as a camera's."""
    chance = random.Random(path.stem)

    def noise(mode, size):
        return Image.frombytes(mode, size, chance.randbytes(size[0] * size[1] * len(mode))).convert("RGB")

    picture = noise("RGB", (4, 3))
    for shrink, strength in [(200, 0.5), (50, 0.3), (20, 0.2), (8, 0.14), (4, 0.1), (2, 0.07), (1, 0.05)]:
        size = (whole[0] // shrink, whole[1] // shrink)
        detail = noise("RGB" if shrink > 8 else "L", size).point(lambda value: round(value * strength))
        picture = ImageChops.add(picture.resize(size, Image.BICUBIC), detail, offset=-round(128 * strength))
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_suffix(".partial")
    picture.save(partial, "JPEG", quality=92)
    partial.rename(path)


def images(count):
    """Entries like a real library's, in an order that sorting has to change."""
    chance = random.Random(count)
    return [
        {
            "url": f"file:///home/me/Pictures/{2000 + number % 25}/IMG_{number:06}.jpg",
            "aspectRatio": chance.choice([4 / 3, 3 / 4, 3 / 2, 2 / 3, 16 / 9]),
        }
        for number in chance.sample(range(count), count)
    ]


def write_library(path, entries):
    path.write_text(json.dumps({"FormatVersion": 1, "SavedGalleries": [{"name": "Main", "images": entries}]}))


def read_library(path):
    return json.loads(path.read_bytes())["SavedGalleries"][0]["images"]


def moves(count, among):
    chance = random.Random(count)
    return [tuple(chance.sample(range(among), 2)) for _ in range(count)]


def after_moves(items, pairs):
    items = list(items)
    for source, destination in pairs:
        items.insert(destination, items.pop(source))
    return items
