"""What may be wrong with a book in more than one format."""

from assistant.core.messages import _

LOCKED = _("The file is locked with a password. Save a copy without one, and add that.")
SCAN = _(
    "This is a scan: pictures of pages, with no text. Have its text recognised (OCR), and add the result."
)
TOO_LONG = _("The book’s text is longer than the limit of 3 million characters.")
