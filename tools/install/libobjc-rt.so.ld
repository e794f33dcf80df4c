/* GNU ld script. Linking with -lobjc-rt adds the start object, which announces the image's classes.
   It comes out of an archive, at objc-rt-pull.o's request, so that naming the library twice adds it once.
   To dlopen or preload the runtime, name libobjc-rt.so.1. */
INPUT(objc-rt-pull.o objc-rt-start.a libobjc-rt.so.1)
