import io
import json
import re

import pytest
from PIL import Image

import sites
from gearbook_site.builder import plan
from gearbook_site.settings import Settings
from pictured import photo, picture
from repository import GEAR


def published(tmp_path, content):
    """The site's files, a page with this picture, and the picture's two versions."""
    project = sites.starter(tmp_path)
    project.write(f"{GEAR}/mine.jpg", content)
    project.write(f"{GEAR}/mine.yaml", "name: Mine\nbased_on: spear\nimage: mine.jpg\n")
    files = plan(project.load(), Settings())
    page = files["example/gear/mine/index.html"].decode()
    return files, page, re.findall(r"_pictures/[^\"]*", page)


def test_a_photo_is_made_small_and_upright_and_tells_nothing_of_its_camera(tmp_path):
    files, page, addresses = published(tmp_path, photo())
    images = [Image.open(io.BytesIO(files[address])) for address in addresses]
    assert [image.size for image in images] == [(800, 1200), (240, 360)]
    assert all(image.getpixel((9, 9))[0] > 200 > image.getpixel((9, image.height - 9))[0] for image in images)
    assert not [each for each in addresses if re.search(b"Secret|EXIF|XMP", files[each])]
    assert re.search(r'width="240" height="360"[^>]*loading="lazy"', page)
    assert "<figcaption>The Gearbook" not in page, "the base's credit is for another picture"
    assert {*addresses} <= json.loads(files["_assets/files.json"]).keys()


@pytest.mark.parametrize(
    ("content", "pixel"),
    [
        (picture("PNG", mode="RGBA", colour=(0, 0, 0, 0)), (0, 0, 0, 0)),
        (picture("PNG", mode="I;16", colour=32768), (128, 128, 128, 255)),
        (picture("JPEG", mode="CMYK", colour=(0, 255, 255, 0)), (255, 0, 0, 255)),
    ],
    ids=["transparent", "16 bits", "CMYK"],
)
def test_colours_survive(tmp_path, content, pixel):
    files, _, [address, _] = published(tmp_path, content)
    image = Image.open(io.BytesIO(files[address])).convert("RGBA")
    assert (image.size, image.getpixel((5, 5))) == ((40, 20), pytest.approx(pixel, abs=4))
