"""An unexpected error gets a plain message and a line in the log, and play goes on."""

import sys
from contextlib import suppress
from pathlib import Path
from types import TracebackType

from assistant import __version__
from assistant.core.messages import _
from assistant.ui.state.notices import Notice
from assistant.ui.state.session import Session

_LOG_BYTES = 500_000


def log_path(session: Session) -> Path:
    return session.folder.path / "volley.log"


def _write(path: Path, error: BaseException) -> None:
    import logging.handlers

    path.parent.mkdir(parents=True, exist_ok=True)
    handler = logging.handlers.RotatingFileHandler(path, maxBytes=_LOG_BYTES, backupCount=1, encoding="utf-8")
    handler.setFormatter(logging.Formatter("%(asctime)s Volley %(message)s"))
    handler.emit(
        logging.makeLogRecord({"msg": __version__, "exc_info": (type(error), error, error.__traceback__)})
    )
    handler.close()


def catch_all(session: Session) -> None:
    def report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        if isinstance(error, KeyboardInterrupt):
            sys.exit(130)
        with suppress(OSError):
            _write(log_path(session), error)
        text = _(
            "Something went wrong in Volley, and what is on screen may be out of date. Your battle is "
            "as it was last saved. About Volley opens the error log."
        )
        session.notices.post("crash", Notice(text, error=True))

    sys.excepthook = report
