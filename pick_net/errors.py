"""Exception types."""

import errno

NO_SPACE_ERRNOS = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
"""A full disk, an exceeded quota, and an exceeded file size limit."""


class InputError(ValueError):
    """An invalid file or argument. The message names the cause and, where there is one, the remedy."""


class OutputError(OSError):
    """An output that cannot be written, for example on a full disk. Any previous version of it is unchanged."""

    def __str__(self) -> str:
        return f"{self.filename} cannot be written: {self.strerror}"
