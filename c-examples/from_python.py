"""Define an Objective-C class from Python and send it messages, with nothing but ctypes.

Usage: python3 from_python.py PATH/TO/libobjc-rt.so.1
"""

import ctypes
import sys
from ctypes import CFUNCTYPE, c_char_p, c_long, c_size_t, c_void_p

# objc_msgSend has no type of its own: it is called as the method would be.
ObjectMethod = CFUNCTYPE(c_void_p, c_void_p, c_void_p)
VoidMethod = CFUNCTYPE(None, c_void_p, c_void_p)
AddMethod = CFUNCTYPE(c_long, c_void_p, c_void_p, c_long, c_long)


def load_runtime(path: str) -> ctypes.CDLL:
    """Open the library and declare what we call, or ctypes would cut pointers to ints."""
    objc = ctypes.CDLL(path)
    objc.objc_getClass.restype = c_void_p
    objc.sel_registerName.restype = c_void_p
    objc.object_getClassName.restype = c_char_p
    objc.object_getClassName.argtypes = [c_void_p]
    objc.objc_allocateClassPair.restype = c_void_p
    objc.objc_allocateClassPair.argtypes = [c_void_p, c_char_p, c_size_t]
    objc.objc_registerClassPair.argtypes = [c_void_p]
    objc.class_addMethod.argtypes = [c_void_p, c_void_p, c_void_p, c_char_p]
    return objc


def add(_receiver: int, _selector: int, first: int, second: int) -> int:
    """Implement -[Adder add:to:]."""
    print(f"  Python is adding {first} to {second}")
    return first + second


def main(library: str) -> None:
    """Build the class, then create, use and release an instance."""
    objc = load_runtime(library)
    add_to = objc.sel_registerName(b"add:to:")

    # The runtime keeps only the address, so this object must outlive every call.
    implementation = AddMethod(add)
    adder_class = objc.objc_allocateClassPair(objc.objc_getClass(b"NSObject"), b"Adder", 0)
    objc.class_addMethod(adder_class, add_to, implementation, b"q@:qq")
    objc.objc_registerClassPair(adder_class)

    send = ("objc_msgSend", objc)
    adder = ObjectMethod(send)(adder_class, objc.sel_registerName(b"new"))
    print(f"sending add:to: to an instance of {objc.object_getClassName(adder).decode()}")
    print(f"the result is {AddMethod(send)(adder, add_to, 40, 2)}")
    VoidMethod(send)(adder, objc.sel_registerName(b"release"))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
