"""Pages as PNG files."""

import struct
from typing import TYPE_CHECKING

from cardsmith.model.size import MM_PER_INCH
from cardsmith.render.page import Page, Raster
from cardsmith.render.pdf.bundle import digest
from cardsmith.render.work.store import Store, code_version

if TYPE_CHECKING:
    from PIL import Image

_UP_FILTER = 2


def png(page: Page, raster: Raster, store: Store | None = None) -> bytes:
    """Give a page as an RGB PNG, from the cache if it is there."""
    store = store or Store()
    key = png_key(page, raster)
    data = store.read(key)
    if data is None:
        from cardsmith.render.raster import padded_picture

        data = encode_png(padded_picture(page, raster, store), raster.dpi)
        store.write(key, data)
    return data


def png_key(page: Page, raster: Raster) -> str:
    """Name a page's PNG."""
    return "i" + digest(code_version(), page.key, raster.dpi, float(raster.bleed_mm), raster.pixels)


def encode_png(image: "Image.Image", dpi: float) -> bytes:
    """Give a picture as an RGB PNG that knows its resolution, many times faster than Pillow would."""
    import numpy as np
    from isal import isal_zlib

    def chunk(kind: bytes, data: bytes) -> list[bytes]:
        check = isal_zlib.crc32(data, isal_zlib.crc32(kind))
        return [len(data).to_bytes(4), kind, data, check.to_bytes(4)]

    width, height = image.size
    opaque = image if image.mode in ("RGB", "RGBX") else image.convert("RGB")
    rows = np.frombuffer(opaque.tobytes("raw", "RGB"), np.uint8).reshape(height, width * 3)
    filtered = np.empty((height, width * 3 + 1), np.uint8)
    filtered[:, 0], filtered[0, 1:] = _UP_FILTER, rows[0]
    np.subtract(rows[1:], rows[:-1], out=filtered[1:, 1:])
    per_metre = round(dpi / MM_PER_INCH * 1000)
    return b"".join(
        [
            b"\x89PNG\r\n\x1a\n",
            *chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)),
            *chunk(b"sRGB", b"\0"),
            *chunk(b"pHYs", struct.pack(">IIB", per_metre, per_metre, 1)),
            *chunk(b"IDAT", isal_zlib.compress(filtered.data, 1)),
            *chunk(b"IEND", b""),
        ]
    )
