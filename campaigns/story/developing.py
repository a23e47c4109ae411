"""Turning an upload into two clean JPEG files, in a process of its own.

A large photo takes hundreds of megabytes to decode, and a decoder can crash on a damaged file, so a
web process never opens one. This file is also that process's program, and so it imports nothing of
Theseus or Django.
"""

import struct
import subprocess
import sys
from contextlib import suppress
from io import BytesIO
from typing import TYPE_CHECKING

from msgspec import Struct, msgpack

if TYPE_CHECKING:
    from PIL.Image import Image

LARGE_SIDE, SMALL_SIDE = 2000, 900
MOST_MEGAPIXELS = 65
MOST_MEGAPIXELS_OF_A_JPEG = 110
"""A JPEG file can be decoded at a fraction of its size, so it may be larger."""
LONGEST_SIDE = 65_535
MOST_SECONDS = 30
FORMATS = ("JPEG", "PNG", "WEBP", "AVIF", "HEIF", "GIF")

_NOT_A_PHOTO = "That file is not a photo. Send a JPEG, HEIC, PNG, WebP, AVIF or GIF file."
_DAMAGED = "That photo is damaged or cut short. Send it again."


class BadPhoto(Exception):
    """The message is fit to show to a person."""


class Developed(Struct):
    large: bytes
    small: bytes
    width: int
    height: int


def develop(upload: bytes) -> Developed:
    """The photo upright, in sRGB, and with nothing but its pixels. Raises BadPhoto."""
    command = [sys.executable, "-P", __file__]
    try:
        done = subprocess.run(command, input=upload, capture_output=True, timeout=MOST_SECONDS)
    except subprocess.TimeoutExpired as fault:
        raise BadPhoto("That photo took too long to read. Send a smaller one.") from fault
    if done.returncode < 0:
        raise BadPhoto(_DAMAGED)
    if done.returncode:
        raise RuntimeError(f"Pillow failed: {done.stderr.decode(errors='replace')}")
    answer: Developed | str = msgpack.decode(done.stdout, type=Developed | str)
    if isinstance(answer, str):
        raise BadPhoto(answer)
    return answer


def developed_or_refusal(upload: bytes) -> Developed | str:
    from PIL import Image, UnidentifiedImageError
    from pillow_heif import register_heif_opener

    register_heif_opener()
    # Opening reads only the header, and the check below names the size where Pillow's would not.
    Image.MAX_IMAGE_PIXELS = None
    try:
        photo = Image.open(BytesIO(upload), formats=FORMATS)
        # Pillow calls a phone's JPEG an MPO if it holds a second picture, such as a depth map.
        most = MOST_MEGAPIXELS_OF_A_JPEG if photo.format in ("JPEG", "MPO") else MOST_MEGAPIXELS
        size = f"That picture has {photo.width:,} × {photo.height:,} pixels"
        if photo.width * photo.height > most * 10**6:
            return f"{size}, and the most is {most} megapixels."
        if max(photo.size) > LONGEST_SIDE:
            return f"{size}, and a side has at most {LONGEST_SIDE:,}."
        large = _cleaned(photo)
    except UnidentifiedImageError:
        return _NOT_A_PHOTO
    except Exception:
        # Each decoder raises errors of its own kinds.
        return _DAMAGED
    small = large.copy()
    small.thumbnail((SMALL_SIDE, SMALL_SIDE))
    return Developed(_jpeg(large), _jpeg(small), *large.size)


def _cleaned(photo: "Image") -> "Image":
    from PIL import Image, ImageOps

    photo.draft(None, (LARGE_SIDE, LARGE_SIDE))
    profile = photo.info.get("icc_profile")
    if photo.mode.startswith("I"):
        # Converting would clip 16 bits of grey to white.
        photo = photo.point(lambda grey: grey / 256).convert("L")
    if photo.has_transparency_data or photo.mode in ("P", "1"):
        photo = photo.convert("RGBA")
    photo.thumbnail((LARGE_SIDE, LARGE_SIDE), Image.Resampling.LANCZOS)
    # Damaged notes from the camera are no reason to lose the picture.
    with suppress(SyntaxError, ValueError, TypeError, struct.error):
        ImageOps.exif_transpose(photo, in_place=True)
    # A new image holds none of the old one's location, camera, comments or thumbnail.
    clean = Image.new("RGB", photo.size, "white")
    opacity = photo.getchannel("A") if photo.mode == "RGBA" else None
    clean.paste(_in_srgb(photo, profile), mask=opacity)
    return clean


def _in_srgb(photo: "Image", profile: bytes | None) -> "Image":
    """Phones use a wider space of colours, which would look dull once its profile was dropped."""
    from PIL import ImageCms

    if profile:
        try:
            srgb = ImageCms.createProfile("sRGB")
            photo = (
                ImageCms.profileToProfile(photo, BytesIO(profile), srgb, outputMode="RGB") or photo
            )
        except ImageCms.PyCMSError:
            return photo.convert("RGB")
    return photo.convert("RGB")


def _jpeg(photo: "Image") -> bytes:
    file = BytesIO()
    photo.save(file, "JPEG", quality=82, optimize=True, progressive=True)
    return file.getvalue()


if __name__ == "__main__":
    sys.stdout.buffer.write(msgpack.encode(developed_or_refusal(sys.stdin.buffer.read())))
