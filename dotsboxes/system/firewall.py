"""Asks Windows' firewall whether other computers can reach this program. Any account may ask."""

import sys

from dotsboxes.i18n import _

CAN_BE_ASKED = sys.platform == "win32"


def is_blocking(port: int) -> bool:
    """Waits for a service of Windows. Answers False where we cannot tell, as under Wine."""
    try:
        return _is_blocking(port)
    except OSError:
        return False


def advice() -> str:
    message = _(
        "Windows Firewall is keeping other computers out of this room. If Windows asks, choose "
        "“Allow”. If not, open the room on another computer, or ask an administrator to allow "
        "{program} on this network, in Windows Security > Firewall & network protection > "
        "Allow an app through firewall."
    )
    return message.format(program=_program())


def _program() -> str:
    """In a virtual environment, `sys.executable` only starts the program that listens."""
    import psutil

    return psutil.Process().exe()


if sys.platform == "win32":
    import ctypes
    import uuid
    from contextlib import ExitStack

    # From netfw.h: the class NetFwMgr, its interface, and each method's place in its table.
    _MANAGER = uuid.UUID("304ce942-6e39-40d8-943a-b913c40c9cd4").bytes_le
    _MANAGER_INTERFACE = uuid.UUID("f7898af5-cac4-4632-a2ec-da06e5111af2").bytes_le
    _RELEASE, _LOCAL_POLICY, _IS_PORT_ALLOWED = 2, 7, 10
    _CURRENT_PROFILE, _FIREWALL_ENABLED = 7, 8  # of a policy, and of a profile
    _IN_PROCESS, _IPV4, _TCP, _VT_BOOL = 1, 0, 6, 11

    def _is_blocking(port: int) -> bool:
        com, strings = ctypes.OleDLL("ole32"), ctypes.WinDLL("oleaut32")
        strings.SysAllocString.restype = ctypes.c_void_p
        manager, policy, profile = (ctypes.c_void_p() for _each in range(3))
        allowed, restricted = ((ctypes.c_int16 * 12)() for _each in range(2))  # VARIANTs
        is_on = ctypes.c_int16()
        with ExitStack() as undo:
            com.CoInitializeEx(None, 0)
            undo.callback(ctypes.WinDLL("ole32").CoUninitialize)
            for each in (manager, policy, profile):
                undo.callback(_release, each)
            program = ctypes.c_void_p(strings.SysAllocString(_program()))
            undo.callback(strings.SysFreeString, program)
            made = ctypes.byref(manager)
            com.CoCreateInstance(_MANAGER, None, _IN_PROCESS, _MANAGER_INTERFACE, made)
            _call(manager, _IS_PORT_ALLOWED, program, _IPV4, port, None, _TCP, allowed, restricted)
            kind, value = allowed[0], allowed[4]
            if kind != _VT_BOOL or value:
                return False
            _call(manager, _LOCAL_POLICY, ctypes.byref(policy))
            _call(policy, _CURRENT_PROFILE, ctypes.byref(profile))
            _call(profile, _FIREWALL_ENABLED, ctypes.byref(is_on))
            return bool(is_on)

    def _call(interface: ctypes.c_void_p, method: int, *arguments: object) -> None:
        """A failure raises `OSError`. The arguments are all whole numbers or addresses."""
        prototype = ctypes.WINFUNCTYPE(ctypes.HRESULT, *[ctypes.c_void_p] * len(arguments))
        prototype(method, "method")(interface, *arguments)

    def _release(interface: ctypes.c_void_p) -> None:
        if interface:
            _call(interface, _RELEASE)

else:

    def _is_blocking(port: int) -> bool:
        return False
