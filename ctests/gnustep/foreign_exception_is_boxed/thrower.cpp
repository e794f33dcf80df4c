extern "C" void throw_number(void) { throw 42; }
