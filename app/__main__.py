"""Where the command starts."""

import atexit
import gc


def start() -> None:
    # Importing makes many objects and no garbage. Looking for some took a quarter of a short run.
    gc.set_threshold(500_000)
    atexit.register(gc.freeze)
    from basecontact.cli import main

    main()


if __name__ == "__main__":
    start()
