"""The script that `portraits` runs. It imports nothing of the bot, so that it starts small.

Its argument is the picture's use. It reads the picture from its input, and writes the shrunk copy,
or else a refusal and exits with 1.
"""

import io
import sys
from contextlib import suppress
from typing import NamedTuple

from PIL import ExifTags, Image, ImageCms, ImageOps, UnidentifiedImageError


class Use(NamedTuple):
    name: str
    side: int
    """The most pixels on a side of the result."""
    working_side: int
    """The same for the copy that the result is made from."""
    memory_mib: int


USES = {use.name: use for use in (Use("portrait", 256, 1024, 110), Use("handout", 1600, 2400, 160))}
LONGEST_SIDE = 30_000
MEGAPIXELS = {"JPEG": 80, "progressive JPEG": 13, "PNG": 18, "GIF": 18, "WebP": 5}
"""What fits into its memory. Only a plain JPEG, as cameras write, is decoded at a small scale."""

_KINDS = {"JPEG": "JPEG", "MPO": "JPEG", "PNG": "PNG", "GIF": "GIF", "WEBP": "WebP"}
_STRIP_PIXELS = 250_000


class TooLarge(Exception):
    """A picture past a limit, which the message names."""


def main() -> int:
    Image.MAX_IMAGE_PIXELS = None  # `_check_size` is stricter
    use = USES[sys.argv[1]]
    try:
        sys.stdout.buffer.write(_shrunk(sys.stdin.buffer.read(), use))
        return 0
    except TooLarge as error:
        refusal = str(error)
    except UnidentifiedImageError:
        refusal = (
            "That is not a PNG, JPEG, WebP or GIF picture. Save it as one of those, or take a "
            "screenshot of it."
        )
    except Exception:  # each decoder fails in its own way, also when it runs out of memory
        refusal = (
            f"That picture is damaged or cut short, or takes more than {use.memory_mib} "
            "MiB of memory to open. Save it again at a smaller size."
        )
    sys.stdout.buffer.write(refusal.encode())
    return 1


def _shrunk(data: bytes, use: Use) -> bytes:
    if data[8:12] == b"WEBP":  # opening one reserves its canvas, which the limit would refuse
        _check_size(Image.open(io.BytesIO(data), formats=["WEBP"]), use)
    _limit_memory(use.memory_mib * 1024**2)
    picture = Image.open(io.BytesIO(data), formats=["PNG", "JPEG", "WEBP", "GIF"])
    _check_size(picture, use)
    scale = max(use.side, use.working_side // 2) / max(picture.size)
    picture.draft(None, (int(picture.width * scale) or 1, int(picture.height * scale) or 1))
    small = _reduced(picture, use.working_side)
    small.thumbnail((use.side, use.side))
    small = _in_srgb(small, picture.info.get("icc_profile"))
    orientation = ExifTags.Base.Orientation
    small.getexif()[orientation] = picture.getexif().get(orientation, 1)
    ImageOps.exif_transpose(small, in_place=True)
    small.info.clear()
    small.save(out := io.BytesIO(), "WEBP", quality=85)
    return out.getvalue()


def _limit_memory(most: int) -> None:
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (most, most))


def _check_size(picture: Image.Image, use: Use) -> None:
    kind = "progressive JPEG" if picture.info.get("progressive") else _KINDS[str(picture.format)]
    if picture.width * picture.height > MEGAPIXELS[kind] * 10**6:
        raise TooLarge(
            f"A {kind} {use.name} can have at most {MEGAPIXELS[kind]} megapixels. Scale this one "
            f"down{'' if kind == 'JPEG' else ', or save it as a plain JPEG'}."
        )
    if max(picture.size) > LONGEST_SIDE:
        raise TooLarge(
            f"A {use.name}'s side can be at most {LONGEST_SIDE:,} pixels. Crop this one."
        )


def _reduced(picture: Image.Image, side: int) -> Image.Image:
    """A copy with at most this many pixels a side. Working in strips spares a full copy."""
    width, height = picture.size
    factor = -(-max(width, height) // side)
    step = factor * max(1, _STRIP_PIXELS // (width * factor))
    mode = "CMYK" if picture.mode == "CMYK" else "RGBA" if picture.has_transparency_data else "RGB"
    small = Image.new(mode, (-(-width // factor), -(-height // factor)))
    for top in range(0, height, step):
        strip = picture.crop((0, top, width, min(top + step, height)))
        if strip.mode.startswith("I"):  # 16 bits of grey, which a plain conversion turns white
            strip = strip.point(lambda level: level / 256)
        small.paste(strip.convert(mode).reduce(factor), (0, top // factor))
    return small


def _in_srgb(picture: Image.Image, profile: bytes | None) -> Image.Image:
    """The colours that its profile means. As in a browser, a faulty profile counts as none."""
    shown = picture.convert("RGB")
    with suppress(OSError, ImageCms.PyCMSError):
        source = ImageCms.ImageCmsProfile(io.BytesIO(profile or b""))
        mode = {"GRAY": "L", "CMYK": "CMYK"}.get(source.profile.xcolor_space, "RGB")
        transform = ImageCms.buildTransform(source, ImageCms.createProfile("sRGB"), mode, "RGB")
        shown = transform.apply(picture.convert(mode))
    if picture.mode == "RGBA":
        shown.putalpha(picture.getchannel("A"))
    return shown


if __name__ == "__main__":
    sys.exit(main())
