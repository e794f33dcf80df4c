extern "C" void note_from_cxx(const char *event);

namespace {
struct Noted {
    const char *event;
    ~Noted() { note_from_cxx(event); }
};
}

extern "C" void through_destructor(void (*body)()) {
    Noted noted{"destructor"};
    body();
}

extern "C" void throw_int() { throw 7; }

extern "C" int catch_int(void (*body)()) {
    try {
        body();
    } catch (int thrown) {
        return thrown;
    }
    return 0;
}
