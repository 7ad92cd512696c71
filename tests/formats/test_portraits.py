import io
import sys
import zlib

import pytest
from PIL import ExifTags, Image, ImageCms

from bot.domain.refusals import Refusal
from bot.formats import portraits
from bot.formats.portraits import read_picture
from tests.support.sheets import picture


def portrait(data):
    return Image.open(io.BytesIO(read_picture(data)), formats=["WEBP"])


@pytest.mark.parametrize(
    ("kind", "mode", "colour"),
    [
        ("PNG", "RGBA", (128, 128, 128, 255)),
        ("PNG", "I;16", 128 * 256),
        ("PNG", "LA", (128, 255)),
        ("JPEG", "CMYK", (127, 127, 127, 0)),
        ("WEBP", "RGB", (128, 128, 128)),
        ("GIF", "P", (128, 128, 128)),
    ],
)
def test_a_picture_of_any_kind_is_shrunk_and_keeps_its_colour(kind, mode, colour):
    small = portrait(picture(kind, mode, (1024, 512), colour))
    assert small.size == (256, 128)
    assert small.convert("L").getpixel((9, 9)) == pytest.approx(128, abs=3)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_photo_is_turned_upright_and_loses_its_metadata(kind):
    exif = Image.Exif()
    exif.update({ExifTags.Base.Orientation: 6, ExifTags.Base.Artist: "Port Sable"})
    data = picture(kind, size=(1024, 512), exif=exif, icc_profile=b"Port Sable")
    assert portrait(data).size == (128, 256)
    assert b"Port Sable" not in read_picture(data)


def test_what_is_clear_stays_clear():
    assert portrait(picture("GIF", "P", colour=0, transparency=0)).getpixel((0, 0))[3] == 0


def test_a_phones_fifty_megapixel_photo_makes_a_portrait():
    assert portrait(picture("JPEG", "L", (8160, 6144), 128)).size == (256, 193)


def test_the_largest_png_fits_into_the_memory_that_it_may_take():
    assert portrait(picture("PNG", "RGBA", (4500, 4000), compress_level=1)).size == (256, 228)


def webp_claiming(side):
    data = picture("WEBP", lossless=True)
    return data[:21] + ((side - 1) | (side - 1) << 14).to_bytes(4, "little") + data[25:]


def claiming(width, height, **options):
    """A small JPEG whose header states another size."""
    size = height.to_bytes(2) + width.to_bytes(2)
    return picture("JPEG", **options).replace(b"\x08\0\x1e\0\x28", b"\x08" + size)


@pytest.mark.parametrize(
    ("data", "limit"),
    [
        (lambda: picture("PNG", "1", (8000, 6250), 0)[:100], "18 megapixels"),
        (lambda: webp_claiming(7070), "5 megapixels"),
        (lambda: claiming(9000, 9000), "80 megapixels"),
        (lambda: claiming(8000, 6250, progressive=True), "13 megapixels"),
        (lambda: picture("PNG", "1", (1, 30_001), 0), "30,000 pixels"),
    ],
)
def test_too_many_pixels_are_refused_by_the_header_alone(data, limit):
    with pytest.raises(Refusal, match=f"at most {limit}"):
        read_picture(data())


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the limit")
def test_a_small_picture_whose_comments_unpack_large_is_stopped_by_the_limit_on_memory():
    def chunk(number):
        body = b"zTXt%d\0\0" % number + zlib.compress(b"a" * 1_000_000)
        return (len(body) - 4).to_bytes(4) + body + zlib.crc32(body).to_bytes(4)

    data = picture("PNG", size=(4500, 4000), compress_level=1)
    with pytest.raises(Refusal, match="more than 110 MiB of memory"):
        read_picture(data[:33] + b"".join(map(chunk, range(60))) + data[33:])


def test_a_picture_that_takes_too_long_is_stopped(monkeypatch):
    monkeypatch.setattr(portraits, "SECONDS", 0)
    with pytest.raises(Refusal, match="seconds to open"):
        read_picture(picture())


@pytest.mark.parametrize(("kind", "mode"), [("JPEG", "RGB"), ("WEBP", "RGB"), ("PNG", "RGBA")])
def test_a_colour_profile_is_applied(kind, mode):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    red_is_blue = srgb.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")
    small = portrait(picture(kind, mode, colour=(200, 0, 0, 128), icc_profile=red_is_blue))
    assert small.getpixel((9, 9)) == pytest.approx((0, 0, 200, 128)[: len(mode)], abs=5)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (picture("BMP"), "not a PNG"),
        (b"", "not a PNG"),
        (picture(size=(900, 900))[:200], "damaged"),
    ],
    ids=["bmp", "empty", "cut short"],
)
def test_any_other_file_is_refused(data, message):
    with pytest.raises(Refusal, match=message):
        read_picture(data)
