"""Pictures as cameras and editors save them."""

import io

from PIL import Image


def picture(format="PNG", size=(40, 20), colour="red", mode="RGB", **options):
    Image.new(mode, size, colour).save(stream := io.BytesIO(), format, **options)
    return stream.getvalue()


def photo():
    """Red above blue once it is turned as its EXIF asks, which also has the camera's make."""
    image, exif = Image.new("RGB", (3000, 2000), "blue"), Image.Exif()
    image.paste("red", (0, 0, 1500, 2000))
    exif.update({0x112: 6, 0x10F: "Secret Camera"})
    image.save(stream := io.BytesIO(), "JPEG", exif=exif, comment="Secret place", xmp=b"<x>Secret</x>")
    return stream.getvalue()


def at_home():
    """EXIF with a position, which also turns the picture and names its artist."""
    exif = Image.Exif()
    exif.update({0x112: 6, 0x13B: "A. Artist", 0x8825: {1: "N", 2: (51.0, 30.0, 7.0), 4: (0.0, 7.0, 39.0)}})
    return exif
