"""The locks that let one process at a time change the data folder."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from scorekeeper.storage.gamefile import StorageError, saving

LOCK_SECONDS = 10.0
_NO_LOCKS = (errno.ENOLCK, errno.ENOSYS, errno.EOPNOTSUPP, errno.ENOTSUP)


@contextmanager
def holding(path: Path) -> Iterator[None]:
    """Hold this lock file for a `with` block, or refuse if it can't be had."""
    lock = FileLock(path, fallback_to_soft=False)
    with saving(path.parent):
        try:
            lock.acquire(timeout=LOCK_SECONDS, poll_interval=0.005)
        except Timeout:
            raise StorageError(
                f"Not saved: another scorekeeper has held {path} for "
                f"{LOCK_SECONDS:g} seconds. Close it, then try again."
            ) from None
        except (NotImplementedError, OSError) as error:
            if isinstance(error, OSError) and error.errno not in _NO_LOCKS:
                raise
            raise StorageError(
                f"Not saved: the drive of {path.parent} can't lock files, so a turn could be "
                "lost. Set SCOREKEEPER_HOME to a folder on this computer."
            ) from None
    try:
        yield
    finally:
        lock.release()
