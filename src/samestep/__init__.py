"""Names the cause, the place and the fix when training hangs or does not repeat.

The probe imports this module in every process of a job, so it imports nothing until one of its functions is called.
"""

__version__ = "0.1.0"


def fingerprint(value: object) -> str:
    """Sixteen hex digits that change with any bit, position, shape or dtype in `value`.

    `value` is a tensor, a NumPy or JAX array, a number, a string, a model, an optimizer, or any nest of those.
    """
    from samestep.probe.fingerprint import values

    return values.fingerprint(value)
