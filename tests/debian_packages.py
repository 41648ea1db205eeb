"""Installing the browsers that the tests use."""

import os
import platform
import subprocess
from contextlib import suppress


def install(*packages):
    """False on any other system. Ubuntu's browsers are only pointers to snaps, so it is not tried there."""
    with suppress(OSError, subprocess.CalledProcessError):
        if platform.freedesktop_os_release()["ID"] == "debian":
            sudo = [] if os.geteuid() == 0 else ["sudo", "-n"]
            apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
            subprocess.run([*apt, "update"], check=False)
            subprocess.run([*apt, "install", "--no-install-recommends", *packages], check=True)
            return True
    return False
