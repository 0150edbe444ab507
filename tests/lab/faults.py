"""Faults to inject into lab hosts. Each changes real kernel state and ends with the lab."""

import shlex


def mtu_black_hole(host, mtu, card="eth0"):
    """Silently drop larger packets to and from `host`, at its bridge port. The host still believes in its own MTU."""
    host.lab.switch.sh(f"ip link set {host.cards[card].port} mtu {mtu}")


def drop_at_switch(lab, match):
    """Silently drop frames that an nftables expression matches, where no host can see the rule."""
    lab.switch.sh(_nft("bridge", "forward", [f"{match} drop"]))


def one_way_black_hole(host, mtu):
    """Drop larger IPv4 packets on their way to `host` only."""
    drop_at_switch(host.lab, f"ip daddr {host.address} ip length > {mtu}")


def cut_between(first, second):
    """Drop all IPv4 traffic between two hosts. Both still reach every other."""
    pair = f"{{ {first.address}, {second.address} }}"
    drop_at_switch(first.lab, f"ip saddr {pair} ip daddr {pair}")


def cut_link(host, card="eth0"):
    """Make `host` vanish: its card stays up, and nothing gets through."""
    host.lab.switch.sh(f"ip link set {host.cards[card].port} nomaster")


def slow_link(host, rate, card="eth0"):
    """Limit both directions to `rate`, such as "5mbit"."""
    limit = f"root tbf rate {rate} burst 16kb latency 200ms"
    host.lab.switch.sh(f"tc qdisc add dev {host.cards[card].port} {limit}")
    host.sh(f"tc qdisc add dev {card} {limit}")


def firewall(host, allow=(22,), action="drop"):
    """Admit new TCP connections from other hosts only on the ports in `allow`. `action` is "drop" or "reject"."""
    ports = ", ".join(str(port) for port in allow)
    new_connection = "tcp flags & (syn | ack) == syn"
    host.sh(_nft("inet", "input", ["iif lo accept", f"tcp dport {{ {ports} }} accept", f"{new_connection} {action}"]))


def drop_long_transfers(host, limit):
    """Drop each connection's packets once it has carried `limit` bytes, as a faulty middlebox might."""
    host.sh(_nft("inet", "input", [f"ct bytes > {limit} drop"]))


def block_ping(host):
    host.sh(_nft("inet", "input", ["icmp type echo-request drop", "icmpv6 type echo-request drop"]))


def remove_firewall(host):
    host.sh("nft flush ruleset")


def hostname_on_loopback(host):
    """Map the host's own name to 127.0.1.1, as Debian's installer does."""
    host.write_etc("hosts", host.lab.etc_hosts(**{host.name: "127.0.1.1"}))


def docker_bridge(host, name="docker0", address="172.17.0.1/16"):
    """Add a running bridge that leads nowhere, as a container runtime does."""
    host.sh(
        f"ip link add {name} type bridge; ip addr add {address} dev {name}\n"
        f"ip link add vethc{host.number} type veth peer name vethd{host.number}\n"
        f"for end in vethc{host.number} vethd{host.number}; do\n"
        "  echo 1 > /proc/sys/net/ipv6/conf/$end/disable_ipv6; ip link set $end up\n"
        "done\n"
        f"ip link set vethc{host.number} master {name}; ip link set {name} up"
    )


def vxlan_overlay(hosts, mtu=1450):
    """Join hosts by vxlan0, on 10.78.0.0/24. It is healthy until the network below loses the room for its headers."""
    for host in hosts:
        peers = (f"bridge fdb append 00:00:00:00:00:00 dev vxlan0 dst {o.address}" for o in hosts if o is not host)
        script = [
            f"ip link add vxlan0 mtu {mtu} type vxlan id 7 dstport 4789 dev eth0",
            "ethtool -K vxlan0 tso off gso off gro off",
            f"ip addr add 10.78.0.{host.number}/24 dev vxlan0; ip link set vxlan0 up",
        ]
        host.sh("\n".join([*script, *peers]))


def shell_startup(host, script):
    """Run `script` at the start of every ssh session on `host`."""
    (host.home / ".bashrc").write_text(script + "\n")


def hide(host, path):
    """Make a folder empty on one host."""
    host.sh(f"mount -t tmpfs tmpfs {shlex.quote(str(path))}")


def replace(host, path, other):
    """Make one host see the file or folder `other` at `path`."""
    host.sh(f"mount --bind {shlex.quote(str(other))} {shlex.quote(str(path))}")


def small_shm(host, size="64m"):
    host.sh(f"mount -o remount,size={size} /dev/shm")


def _nft(family, hook, rules):
    table = f"{family} filter"  # as in Debian's /etc/nftables.conf
    commands = [f"add table {table}", f"add chain {table} {hook} {{ type filter hook {hook} priority 0; }}"]
    commands += [f"add rule {table} {hook} {rule}" for rule in rules]
    return "nft " + shlex.quote("; ".join(commands))
