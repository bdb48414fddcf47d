"""Write a deck as PDF/X-1a:2003: a CMYK picture a page, with no fonts, transparency or RGB left in it."""

from datetime import UTC, datetime
from io import BytesIO

import numpy as np
import pikepdf
from isal import isal_zlib
from pikepdf import Dictionary, Name

from cardsmith.export.cmyk import Press, Separation
from cardsmith.export.selection import Job
from cardsmith.model.progress import Progress
from cardsmith.render.page import POINTS_PER_MM, Raster
from cardsmith.render.raster import picture

_PNG_UP = 2


def press_pdf(
    title: str, job: Job, raster: Raster, press: Press, limit: int, progress: Progress
) -> tuple[bytes, dict[str, int]]:
    """Give the file, ordered back, front, back, front, and the ink that each page's key asked for."""
    pdf = pikepdf.new()
    bleed = round(raster.bleed_mm * POINTS_PER_MM, 4)
    width, height = (round(side * POINTS_PER_MM + 2 * bleed, 4) for side in (job.size.width, job.size.height))
    content = pdf.make_stream(f"q {width} 0 0 {height} 0 0 cm /Card Do Q".encode())
    pages = {page.key: page for drawn in job.cards for page in (drawn.back, drawn.front) if page}
    pictures, inks = {}, {}
    for done, (key, page) in enumerate(pages.items()):
        progress("Converting to CMYK", done, len(pages))
        separation = press.separate(picture(page, raster), limit)
        pictures[key], inks[key] = _embedded(pdf, separation), separation.wanted
    for drawn in job.cards:
        for side in filter(None, [drawn.back, drawn.front] * drawn.copies):
            sheet = Dictionary(
                Type=Name.Page,
                MediaBox=[0, 0, width, height],
                BleedBox=[0, 0, width, height],
                TrimBox=[bleed, bleed, width - bleed, height - bleed],
                Resources=Dictionary(XObject=Dictionary(Card=pictures[side.key])),
                Contents=content,
            )
            pdf.pages.append(pikepdf.Page(pdf.make_indirect(sheet)))
    _declare(pdf, title, press)
    data = BytesIO()
    pdf.save(data, force_version="1.4", object_stream_mode=pikepdf.ObjectStreamMode.disable)
    return data.getvalue(), inks


def _embedded(pdf: pikepdf.Pdf, separation: Separation) -> pikepdf.Object:
    """Store the inks without loss, since JPEG's ripples would pass the ink limit again."""
    height, width, _ = separation.inks.shape
    rows = separation.inks.reshape(height, -1)
    filtered = np.full((height, rows.shape[1] + 1), _PNG_UP, np.uint8)
    filtered[:, 1:] = rows
    filtered[1:, 1:] -= rows[:-1]
    return pdf.make_stream(
        isal_zlib.compress(filtered.tobytes(), 3),
        Type=Name.XObject,
        Subtype=Name.Image,
        Width=width,
        Height=height,
        ColorSpace=Name.DeviceCMYK,
        BitsPerComponent=8,
        Filter=Name.FlateDecode,
        DecodeParms=Dictionary(Predictor=12, Colors=4, Columns=width),
    )


def _declare(pdf: pikepdf.Pdf, title: str, press: Press) -> None:
    now = datetime.now(UTC).strftime("D:%Y%m%d%H%M%SZ")
    facts = {"Title": title, "Creator": "cardsmith", "CreationDate": now, "ModDate": now}
    for key, value in (facts | {"GTS_PDFXVersion": "PDF/X-1a:2003"}).items():
        pdf.docinfo[f"/{key}"] = value
    pdf.docinfo["/Trapped"] = Name("/False")
    intent = Dictionary(
        Type=Name.OutputIntent,
        S=Name.GTS_PDFX,
        OutputConditionIdentifier="Custom",
        OutputCondition=press.description,
        Info=press.description,
        DestOutputProfile=pdf.make_stream(press.profile, N=4),
    )
    pdf.Root.OutputIntents = [intent]
