#!/usr/bin/env bash
# Makes two hosts, n1 and n2, out of Linux namespaces, and opens a shell in which `on HOST COMMAND` reaches them.
# Their cards have MTU 1500, and n2's switch port silently drops packets over 1460 bytes.
# It changes nothing on this machine, and all that was started inside ends with the shell. See docs/small-mtu.md.
set -euo pipefail
export PATH=$PATH:/usr/sbin:/sbin

if [ "${1:-}" != --inside ]; then
    for program in unshare nsenter ip ethtool; do
        command -v $program >/dev/null || { echo "$0 needs $program (util-linux, iproute2, ethtool)" >&2; exit 2; }
    done
    namespaces=(--net --mount --pid --fork --kill-child --mount-proc)
    [ "$(id -u)" = 0 ] || namespaces+=(--map-root-user)
    unshare "${namespaces[@]}" true || { echo "$0: this user may not make namespaces here; run it as root" >&2; exit 2; }
    exec unshare "${namespaces[@]}" bash "$0" --inside
fi

# This /run is private to the namespace.
mount -t tmpfs tmpfs /run
printf '127.0.0.1 localhost\n10.0.0.1 n1\n10.0.0.2 n2\n' > /run/hosts
mount --bind /run/hosts /etc/hosts
mkdir /run/bin
cat > /run/bin/on <<'END'
#!/bin/sh
host=$1
shift
exec nsenter --target "$(cat "/run/$host.pid")" --net --uts --mount --pid --wd="$PWD" "$@"
END
chmod +x /run/bin/on
export PATH=/run/bin:$PATH

ip link set lo up
ip link add switch up type bridge
for number in 1 2; do
    host=n$number
    # The host's first process says which id it has out here, before it gets a process table of its own.
    read -r pid < <(unshare --net --uts --mount --pid --fork sh -ec '
        read -r pid _ < /proc/self/stat
        mount -t proc proc /proc; mount -t sysfs sysfs /sys; mount -t tmpfs tmpfs /dev/shm
        hostname "$0"; echo "$pid"; sleep infinity & wait' $host < /dev/null)
    echo "$pid" > /run/$host.pid
    ip link add port$number type veth peer name eth0 netns "$pid"
    ip link set port$number master switch up
    # With offloads on, a virtual card hands over large packets whole, and no MTU has any effect.
    on $host sh -ec "
        ethtool -K eth0 tso off gso off gro off > /dev/null
        ip addr add 10.0.0.$number/24 dev eth0; ip link set eth0 up; ip link set lo up"
done
ip link set port2 mtu 1460

export DS_ACCELERATOR=cpu OMP_NUM_THREADS=1 PS1='(two hosts) $ '
unset GLOO_SOCKET_IFNAME
echo "n1 and n2 are up. Try: samestep check --hosts n1,n2 --via 'on {host}'"
exec bash --norc
