"""Photos for tests. Each has a red left half and a blue right half, as its pixels are stored."""

from io import BytesIO

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import ExifTags, Image
from pillow_heif import register_heif_opener

register_heif_opener()


def picture(size=(64, 48), format="JPEG", mode="RGB", **options):
    image = Image.new("RGB", size, "red")
    image.paste("blue", (size[0] // 2, 0, *size))
    file = BytesIO()
    image.convert(mode).save(file, format, **options)
    return file.getvalue()


def from_a_phone(size, format):
    """It was held upright, so the stored left edge is the top. It knows where it was."""
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.Base.Model] = "Nostromo One"
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSLatitude: (52.0, 13.0, 5.0)}
    return picture(size, format, exif=exif.tobytes(), xmp=b"<x>Nostromo</x>", comment="Nostromo")


def upload(client, path, content=None, **fields):
    file = SimpleUploadedFile("IMG_0001.JPG", picture() if content is None else content)
    return client.post(path, {"file": file, **fields}, format="multipart")
