"""A small internet of network namespaces, with real routers and servers and no way out of it."""

import json
import os
import subprocess
import sys
from contextlib import ExitStack
from itertools import count
from subprocess import DEVNULL, PIPE

# miniupnpd maps no port on an address that is set aside for tests, so these are ordinary ones.
STUN, STUN_TOO, SERVER = "11.0.0.1", "11.0.0.2", "11.0.0.3"
# Anyone but root gets the right to make networks from a user namespace.
IS_ROOT = os.geteuid() == 0
ENVIRONMENT = {
    "PATH": os.environ["PATH"] + ":/usr/sbin:/sbin",
    # The windows mostly wait for the network, and need not draw every frame meanwhile.
    "QT_QPA_UPDATE_IDLE_TIME": "50",
}

FIREWALL = """
table inet filter {
    chain miniupnpd {}
    chain prerouting_miniupnpd {}
    chain postrouting_miniupnpd {}
    chain input {
        type filter hook input priority 0
        iifname wan meta l4proto { udp, tcp } ct state new drop
    }
    chain forward {
        type filter hook forward priority 0; policy drop
        iifname lan accept
        ct state established,related accept
        jump miniupnpd
    }
    chain prerouting { type nat hook prerouting priority -100; jump prerouting_miniupnpd; }
    chain postrouting {
        type nat hook postrouting priority 100
        jump postrouting_miniupnpd
        oifname wan meta nfproto ipv4 masquerade %s
    }
}
"""
MINIUPNPD = """
ext_ifname=wan
listening_ip=lan
enable_upnp={upnp}
enable_natpmp={pcp}
secure_mode=yes
upnp_table_name=filter
upnp_nat_table_name=filter
upnp_forward_chain=miniupnpd
upnp_nat_chain=prerouting_miniupnpd
upnp_nat_postrouting_chain=postrouting_miniupnpd
uuid=6d2b5c1e-0000-4000-8000-000000000001
allow 1024-65535 192.168.0.0/16 1024-65535
"""
COUNTER = """
table inet watch {
    counter sent {}
    chain output {
        type filter hook output priority 0
        oifname != lo meta l4proto { udp, tcp, igmp } counter name sent
    }
}
"""


class Machine:
    """A network namespace. It lasts while its `cat` has a pipe, so a killed test leaves none."""

    def __init__(self, stack, parent=None):
        self._stack, user = stack, [] if IS_ROOT or parent else ["--map-root-user"]
        command = [*(parent.entry if parent else []), "unshare", "--net", *user]
        holder = self._keep([*command, "sh", "-c", "echo; exec cat"])
        assert holder.stdout.readline(), "this system allows no network namespaces"
        self.pid = holder.pid
        self.entry = ["nsenter", f"--target={self.pid}", "--net"]
        self.entry += [] if IS_ROOT else ["--user", "--preserve-credentials"]
        self.ip("link set lo up")
        self.run("sysctl", "-qw", "net.ipv6.conf.default.accept_dad=0")

    def run(self, *command, text=""):
        options = {"input": text, "env": os.environ | ENVIRONMENT, "text": True, "timeout": 30}
        return subprocess.check_output([*self.entry, *command], **options)

    def ip(self, *lines):
        self.run("ip", "-batch", "-", text="\n".join(lines))

    def start(self, *command, **options):
        return self._keep([*self.entry, *map(str, command)], **options)

    def wait_for_port(self, port):
        listed = f"ss -Hlntu sport = :{port} | grep -q ."
        self.run("sh", "-c", f"until {listed}; do sleep 0.05; done")

    def _keep(self, command, stdout=PIPE, **options):
        options |= {"stdin": PIPE, "stdout": stdout, "env": os.environ | ENVIRONMENT, "text": True}
        process = self._stack.enter_context(subprocess.Popen(command, **options))
        self._stack.callback(process.kill)
        return process


class Home:
    """A router and its network. It lets nothing in that was not asked for."""

    def __init__(self, internet, number, random_ports, ipv6_only):
        self._internet, self._number, self._ipv6_only = internet, number, ipv6_only
        self._hosts = count(10)
        self.router = router = internet.machine()
        internet.core.ip(
            f"link add home{number} master net up type veth peer name wan netns {router.pid}",
            f"route add 2001:db8:{number}::/64 via 2001:db8:ffff::{number}",
        )
        router.ip("link add lan up type bridge mcast_snooping 0", "link set wan up")
        if ipv6_only:
            router.ip(
                f"address add 2001:db8:ffff::{number}/64 dev wan",
                f"address add 2001:db8:{number}::1/64 dev lan",
                "route add default via 2001:db8:ffff::1",
            )
        else:
            router.ip(
                f"address add 11.0.0.{number}/24 dev wan",
                f"address add 192.168.{number}.1/24 brd + dev lan",
            )
        router.run("sysctl", "-qw", "net.ipv4.ip_forward=1", "net.ipv6.conf.all.forwarding=1")
        router.run("nft", "-f", "-", text=FIREWALL % ("fully-random" if random_ports else ""))

    def open_ports_by(self, protocol):
        """Starts miniupnpd, which speaks "upnp", or else both "pcp" and "nat-pmp"."""
        file = self._internet.folder / f"miniupnpd{self._number}.conf"
        upnp, pcp = ("yes", "no") if protocol == "upnp" else ("no", "yes")
        file.write_text(MINIUPNPD.format(upnp=upnp, pcp=pcp))
        pid_file = file.with_suffix(".pid")
        self.router.start("miniupnpd", "-d", "-f", file, "-P", pid_file, stderr=DEVNULL)
        self.router.wait_for_port(1900 if protocol == "upnp" else 5351)
        if protocol == "nat-pmp":  # As an older router would, it takes no PCP mapping.
            rule = "udp dport 5351 @th,64,16 0x0201 drop"
            self.router.run("nft", f"add rule inet filter input {rule}")

    def has_open_port(self):
        return "dnat" in self.router.run("nft", "list chain inet filter prerouting_miniupnpd")

    def plug_in(self, machine):
        """Takes it off the network that it was on."""
        number, host = self._number, next(self._hosts)
        machine.run("sh", "-c", "ip link delete eth 2>/dev/null; true")
        self.router.ip(
            f"link add port{host} master lan up type veth peer name eth netns {machine.pid}"
        )
        network = f"2001:db8:{number}::" if self._ipv6_only else f"192.168.{number}."
        machine.ip(
            f"address add {network}{host}/{64 if self._ipv6_only else '24 brd +'} dev eth",
            "link set eth up",
            f"route add default via {network}1",
        )

    def device(self, name):
        machine = self._internet.machine()
        machine.run("nft", "-f", "-", text=COUNTER)
        self.plug_in(machine)
        return Device(machine, name)


class Internet:
    def __init__(self, stack: ExitStack, folder):
        self._stack, self.folder, self._numbers = stack, folder, count(10)
        self.core = core = Machine(stack)
        core.ip(
            "link add net up type bridge",
            *(f"address add {address}/24 dev net" for address in (STUN, STUN_TOO, SERVER)),
            "address add 2001:db8:ffff::1/64 dev net",
        )
        core.run("sysctl", "-qw", "net.ipv6.conf.all.forwarding=1")
        core.start(
            *("turnserver", "-n", "--stun-only", "--no-cli", "--no-tls", "--no-dtls", "--no-tcp"),
            *("-L", STUN, "-L", STUN_TOO, "--log-file=stdout", f"--pidfile={folder}/turn.pid"),
            f"--userdb={folder}/turn.db",
            stdout=DEVNULL,
            stderr=DEVNULL,
        )
        core.wait_for_port(3478)

    def machine(self):
        return Machine(self._stack, self.core)

    def home(self, random_ports=False, ipv6_only=False):
        return Home(self, next(self._numbers), random_ports, ipv6_only)

    def serve(self, port, *options):
        command = sys.executable, "-m", "clashapp", "serve", "--host", SERVER, *options
        self.core.start(*command, stdout=DEVNULL, stderr=DEVNULL, cwd=self.folder)
        self.core.wait_for_port(port)


class Device:
    """The app's window on a machine. It has the methods of `Player` that take and give data."""

    def __init__(self, machine, name):
        self.machine = machine
        self._process = machine.start(sys.executable, "-m", "tests.homes.device", name, STUN)
        self._answer()

    def __getattr__(self, method):
        return lambda *arguments: self.read(method, *arguments, call=True)

    def read(self, path, *arguments, call=False):
        print(json.dumps([path, call, arguments]), file=self._process.stdin, flush=True)
        return self._answer()

    def packets_sent(self):
        listing = self.machine.run("nft", "-j", "list counter inet watch sent")
        return json.loads(listing)["nftables"][-1]["counter"]["packets"]

    def quit(self):
        self._process.stdin.close()
        assert self._process.wait(20) == 0

    def _answer(self):
        fault, value = json.loads(self._process.stdout.readline())
        assert not fault, fault
        return value
