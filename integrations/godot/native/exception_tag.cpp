// A WebAssembly side module expects the engine to define the tag of C++ exceptions, and an engine
// built without them need not.
asm(".globl __cpp_exception\n"
    ".hidden __cpp_exception\n"
    ".tagtype __cpp_exception i32\n"
    "__cpp_exception:\n");
