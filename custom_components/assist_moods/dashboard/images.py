"""Checks that an image is whole, and of a kind that browsers show."""

from pathlib import Path
from typing import Final

from PIL import Image, UnidentifiedImageError

from ..character.json_file import FileError

# No SVG, which can carry scripts.
IMAGE_TYPES: Final = {
    ".gif": "image/gif",
    ".jpeg": "image/jpeg",
    ".jpg": "image/jpeg",
    ".png": "image/png",
    ".webp": "image/webp",
}
# What drawing programs and phones also save. These are listed only to be named as unusable.
OTHER_IMAGE_TYPES: Final = (
    *(".apng", ".avif", ".bmp", ".heic", ".heif", ".ico", ".jfif", ".jxl"),
    *(".svg", ".svgz", ".tga", ".tif", ".tiff"),
)
_MAX_BYTES: Final = 10 * 1024 * 1024
_MAX_PIXELS: Final = 50_000_000
_TOO_MANY_PIXELS: Final = "the image has more than 50 million pixels"


def measure(path: Path) -> tuple[int, int]:
    """Return the width and height of an image that a browser can show whole. Raises FileError."""
    if (suffix := path.suffix.lower()) not in IMAGE_TYPES:
        raise FileError(f"{suffix} files cannot be shown; save it as PNG, JPEG, WebP or GIF")
    if path.stat().st_size > _MAX_BYTES:
        raise FileError("the file is larger than 10 MB")
    with path.open("rb") as file:
        try:
            with Image.open(file, formats=("PNG", "WEBP", "GIF", "JPEG")) as image:
                size = image.size
                if image.width * image.height <= _MAX_PIXELS:
                    _read_through(image)
                    return size
        except UnidentifiedImageError as err:
            raise FileError("this is not an image; save it again as PNG") from err
        except Image.DecompressionBombError as err:
            raise FileError(_TOO_MANY_PIXELS) from err
        except (OSError, SyntaxError, ValueError) as err:
            raise FileError("the image is cut short or damaged; save it again") from err
    raise FileError(_TOO_MANY_PIXELS)


def _read_through(image: Image.Image) -> None:
    """Find any damage, with as little decoding as the format allows."""
    if image.format == "PNG":
        image.verify()
    else:
        image.draft(None, (1, 1))
        image.load()
