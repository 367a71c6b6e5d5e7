"""Runs Python with the given arguments, and ends it as soon as the standard input closes.

That input is a pipe from Plyscope, which the system closes however Plyscope ends. A thread beside the rules could not
do this job: one long calculation, such as 9**9**9, keeps all other threads of its process waiting.
"""

import os
import signal
import subprocess
import sys
import threading


def main() -> None:
    # Ctrl+C reaches the rules as well, which may ignore it. The guard must then still be there.
    signal.signal(signal.SIGINT, lambda number, frame: None)
    rules = subprocess.Popen([sys.executable, *sys.argv[1:]], stdin=subprocess.DEVNULL)

    def end_with_plyscope() -> None:
        os.read(sys.stdin.fileno(), 1)
        rules.kill()

    threading.Thread(target=end_with_plyscope, daemon=True).start()
    status = rules.wait()
    # As a shell does, report an end by a signal as 128 and the signal's number.
    os._exit(status if 0 <= status < 256 else 128 + abs(status) % 128)


if __name__ == "__main__":
    main()
