/* GNU ld script. Linking with -lobjc-rt adds the start object, which announces the image's classes.
   To dlopen or preload the runtime, name libobjc-rt.so.1. */
INPUT(objc-rt-start.o libobjc-rt.so.1)
