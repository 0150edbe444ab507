"""This host's GPUs and their health, read without opening a context on any of them."""

from __future__ import annotations

import glob
import os
import re
import shutil
import struct

from samestep.agent import commands, context, procfs
from samestep.evidence.hardware import Gpu, Gpus

_SMI_SECONDS = 15
_FIELDS = "index,uuid,pci.bus_id,driver_version,memory.used,temperature.gpu,ecc.errors.uncorrected.volatile.total,name"
_IDLE_MEBIBYTES = 2048  # a desktop takes less
_BROKEN = re.compile(r"ERR!|Unknown Error|requires reset|is lost", re.IGNORECASE)
_ACS_CAPABILITY = 0x000D
_ACS_REDIRECTS = 0b1100  # P2P request and completion redirect
_KFD = "/sys/class/kfd/kfd"


def survey() -> Gpus:
    if shutil.which("nvidia-smi"):
        gpus = _nvidia()
    elif os.path.isdir(f"{_KFD}/topology/nodes"):
        gpus = _amd()
    else:
        devices = [Gpu(int(path[11:]), "GPU") for path in sorted(glob.glob("/dev/nvidia[0-9]*"))]
        gpus = Gpus(context.host, "nvidia" if devices else "cpu", devices)
    if len(gpus.devices) > 1:
        gpus.virtual_machine = " hypervisor" in (procfs.read("/proc/cpuinfo") or "")
        for gpu in gpus.devices:
            _add_topology(gpu, gpus)
    return gpus


def _nvidia() -> Gpus:
    result = _query(f"--query-gpu={_FIELDS}")
    rows = [[cell.strip() for cell in line.split(",", 7)] for line in result.stdout.splitlines()]
    rows = [row for row in rows if len(row) == 8 and row[0].isdecimal()]
    if result.status != 0 and not rows:
        text = " ".join((result.stdout + result.stderr).split())[:300] or result.last_line
        # The tool is often installed on machines that have no GPU, such as login nodes.
        if result.status is not None and not _has_nvidia_card() and re.search("couldn't communicate|No devices", text):
            return Gpus(context.host, "cpu")
        return Gpus(context.host, "nvidia", error=f"nvidia-smi: {text}")
    in_use = _query("--query-compute-apps=gpu_uuid").stdout.split()
    remapped = _query("--query-remapped-rows=gpu_uuid,remapped_rows.pending,remapped_rows.failure").stdout.splitlines()
    devices = []
    for index, uuid, bus, _, used, temperature, uncorrected, name in rows:
        faults = [f"nvidia-smi shows {cell}" for cell in {used, temperature, uncorrected, name} if _BROKEN.search(cell)]
        if uncorrected.isdecimal() and int(uncorrected):
            faults.append(f"{uncorrected} uncorrected ECC errors")
        if any(line.startswith(uuid) and re.search(r", *(Yes|1)\b", line) for line in remapped):
            faults.append("a memory row remap is pending or has failed")
        # A container does not see the processes of other containers, only the memory that they take.
        busy = uuid in in_use or (used.isdecimal() and int(used) > _IDLE_MEBIBYTES)
        devices.append(Gpu(int(index), name, bus[-12:].lower(), faults, busy))
    lost = [line.strip() for line in (result.stdout + result.stderr).splitlines() if "Unable to determine" in line]
    return Gpus(context.host, "nvidia", devices, rows[0][3] if rows else "", "".join(lost[:1]))


def _query(query: str) -> commands.Result:
    return commands.run(["nvidia-smi", query, "--format=csv,noheader,nounits"], _SMI_SECONDS)


def _has_nvidia_card() -> bool:
    cards = glob.glob("/sys/bus/pci/devices/*")
    return any(_text(f"{card}/vendor") == "0x10de" and _text(f"{card}/class").startswith("0x03") for card in cards)


def _amd() -> Gpus:
    devices: list[Gpu] = []
    for node in procfs.numbers_in(f"{_KFD}/topology/nodes"):
        folder = f"{_KFD}/topology/nodes/{node}"
        pairs = (line.split() for line in _text(f"{folder}/properties").splitlines())
        properties = {pair[0]: int(pair[1]) for pair in pairs if len(pair) == 2 and pair[1].isdecimal()}
        if properties.get("simd_count"):
            place = properties.get("location_id", 0)
            bus = f"{properties.get('domain', 0):04x}:{place >> 8:02x}:{place >> 3 & 31:02x}.{place & 7}"
            users = glob.glob(f"{_KFD}/proc/*/vram_{_text(f'{folder}/gpu_id')}")
            busy = any(_text(path) not in ("", "0") for path in users)
            devices.append(Gpu(len(devices), _text(f"{folder}/name") or "GPU", bus, busy=busy))
    return Gpus(context.host, "amd" if devices else "cpu", devices, _text("/sys/module/amdgpu/version"))


def _add_topology(gpu: Gpu, gpus: Gpus) -> None:
    if not gpu.bus:
        return
    device = os.path.realpath(f"/sys/bus/pci/devices/{gpu.bus}")
    gpu.iommu = _text(f"{device}/iommu_group/type")
    bridge = os.path.dirname(device)
    while os.path.isfile(f"{bridge}/config"):
        with open(f"{bridge}/config", "rb") as file:
            config = file.read(4096)
        gpus.acs_readable = gpus.acs_readable and len(config) > 64
        if _acs_control(config) & _ACS_REDIRECTS:
            gpu.acs_bridges.append(os.path.basename(bridge))
        bridge = os.path.dirname(bridge)


def _acs_control(config: bytes) -> int:
    """Walk the PCIe extended capabilities, a linked list that starts at 0x100."""
    offset, seen = 0x100, set()
    while 0x100 <= offset <= len(config) - 8 and offset not in seen:
        seen.add(offset)
        header, _, control = struct.unpack_from("<IHH", config, offset)
        if header & 0xFFFF == _ACS_CAPABILITY:
            return int(control)
        offset = header >> 20 & 0xFFC
    return 0


def _text(path: str) -> str:
    return (procfs.read(path) or "").strip()
