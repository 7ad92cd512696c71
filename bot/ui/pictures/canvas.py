"""What every picture shares: a font that needs no file, and smooth edges."""

from io import BytesIO

from PIL import Image, ImageFont


def font(size: float) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    """Pillow's own font, which has little beyond ASCII: never draw a user's text with it."""
    return ImageFont.load_default(size)


def to_png(image: Image.Image, oversampling: int) -> bytes:
    """Shrink a picture that was drawn too large, since Pillow does not smooth its shapes."""
    file = BytesIO()
    image.reduce(oversampling).save(file, "PNG")
    return file.getvalue()
