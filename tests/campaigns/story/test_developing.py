"""What becomes of the files that people send as photos."""

import struct
import zlib
from io import BytesIO

import pytest
from PIL import Image, ImageCms

from campaigns.story.developing import developed_or_refusal
from tests.campaigns.story.pictures import from_a_phone, picture


@pytest.fixture(autouse=True)
def pillows_own_limit_comes_back(monkeypatch):
    monkeypatch.setattr(Image, "MAX_IMAGE_PIXELS", Image.MAX_IMAGE_PIXELS)


def opened(upload):
    return Image.open(BytesIO(developed_or_refusal(upload).large))


def is_near(pixel, colour):
    return all(abs(a - b) < 12 for a, b in zip(pixel, colour, strict=True))


@pytest.mark.parametrize("format", ["JPEG", "HEIF", "PNG", "WEBP", "AVIF"])
def test_a_photo_is_turned_upright_and_keeps_nothing_but_its_pixels(format):
    made = developed_or_refusal(from_a_phone((128, 64), format))
    for content in made.large, made.small:
        photo = Image.open(BytesIO(content))
        assert (photo.format, photo.size) == ("JPEG", (64, 128))
        assert is_near(photo.getpixel((32, 10)), (255, 0, 0))
        assert is_near(photo.getpixel((32, 118)), (0, 0, 255))
        assert not photo.getexif()
        assert b"Nostromo" not in content


def test_twelve_megapixels_are_made_smaller():
    made = developed_or_refusal(from_a_phone((4032, 3024), "JPEG"))
    sizes = [Image.open(BytesIO(each)).size for each in (made.large, made.small)]
    assert sizes == [(1500, 2000), (675, 900)]
    assert (made.width, made.height) == (1500, 2000)


@pytest.mark.filterwarnings("ignore:Corrupt EXIF")
@pytest.mark.parametrize(
    "upload",
    [
        picture(mode="CMYK"),
        picture(progressive=True),
        picture(format="GIF"),
        picture(format="PNG", mode="P"),
        picture(format="MPO", save_all=True, append_images=[Image.new("RGB", (8, 8))]),
        picture() + b"the film of a motion photo",
        picture(icc_profile=b"no profile at all"),
        picture(icc_profile=ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()),
        picture(exif=b"Exif\0\0MM\0*\0\0\0\x08\xff\xffcut short"),
        picture(format="PNG", exif=b"Exif\0\0nonsense"),
    ],
    ids=range(10),
)
def test_an_odd_file_looks_like_a_plain_one(upload):
    photo = opened(upload)
    assert (photo.mode, photo.size) == ("RGB", (64, 48))
    assert is_near(photo.getpixel((5, 5)), (255, 0, 0))


@pytest.mark.parametrize(
    ("mode", "stored", "shown"), [("RGBA", (0, 0, 0, 0), 255), ("I;16", 128 * 256, 128)]
)
def test_clear_pixels_are_white_and_deep_greys_keep_their_shade(mode, stored, shown):
    file = BytesIO()
    Image.new(mode, (8, 8), stored).save(file, "PNG")
    assert is_near(opened(file.getvalue()).getpixel((4, 4)), (shown,) * 3)


def claiming(width, height):
    """A PNG file whose header alone gives this size."""
    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    small = picture(format="PNG")
    return small[:12] + header + struct.pack(">I", zlib.crc32(header)) + small[33:]


@pytest.mark.parametrize(
    ("upload", "cause"),
    [
        (b"%PDF-1.7", "not a photo"),
        (b'<svg xmlns="http://www.w3.org/2000/svg"/>', "not a photo"),
        (picture(format="EPS"), "not a photo"),
        (picture((640, 480))[:-900], "cut short"),
        (claiming(30_000, 30_000), "30,000 × 30,000 pixels, and the most is 65 megapixels"),
        (claiming(10_000, 6_501), "the most is 65 megapixels"),
        (claiming(10_000, 6_500), "cut short"),
        (claiming(1, 60_000_000), "a side has at most 65,535"),
    ],
    ids=range(8),
)
def test_a_refusal_names_its_cause(upload, cause):
    assert cause in developed_or_refusal(upload)
