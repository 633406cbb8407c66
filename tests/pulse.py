"""A private PulseAudio server, whose outputs are null sinks."""

import os
import socket
import subprocess
from contextlib import contextmanager
from subprocess import DEVNULL, PIPE

BYTES_A_SECOND = 176_400


class Pulse:
    def __init__(self, folder):
        self._socket = folder / "socket"
        # With these, a program finds this server and no other.
        self.environment = os.environ | {
            "PULSE_SERVER": f"unix:{self._socket}",
            "HOME": str(folder),
            "XDG_CONFIG_HOME": str(folder),
            "XDG_RUNTIME_DIR": str(folder),
            "QT_AUDIO_BACKEND": "pulseaudio",
        }
        self._modules = {}

    @contextmanager
    def serving(self, wait_until):
        protocol = f"module-native-protocol-unix socket={self._socket} auth-anonymous=1"
        command = ["pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "-L", protocol]
        with subprocess.Popen(command, env=self.environment, stderr=DEVNULL) as server:
            try:
                wait_until(self._socket.exists)
                yield self
            finally:
                server.terminate()

    def plug(self, output):
        module = self._control("load-module", "module-null-sink", f"sink_name={output} norewinds=1")
        self._modules[output] = module.strip()

    def unplug(self, output):
        self._control("unload-module", self._modules.pop(output))

    def choose(self, output):
        self._control("set-default-sink", output)

    def streams(self):
        return {
            line.split()[0] for line in self._control("list", "short", "sink-inputs").splitlines()
        }

    def end_streams(self):
        """Gives their numbers."""
        self._control("load-module", "module-cli-protocol-unix", f"socket={self._socket}.cli")
        with socket.socket(socket.AF_UNIX) as shell:
            shell.connect(f"{self._socket}.cli")
            ended = self.streams()
            shell.sendall("".join(f"kill-sink-input {n}\n" for n in ended).encode())
            shell.shutdown(socket.SHUT_WR)
            shell.makefile().read()
        return ended

    def is_sounding(self, output):
        return any(self.record(output, 0.1))

    def record(self, output, seconds):
        command = ["parec", f"--device={output}.monitor", "--format=s16ne", "--latency-msec=20"]
        with subprocess.Popen(command, env=self.environment, stdout=PIPE) as recorder:
            heard = recorder.stdout.read(round(seconds * BYTES_A_SECOND))
            recorder.kill()
        return heard

    def _control(self, *words):
        return subprocess.check_output(["pactl", *words], env=self.environment, text=True)
