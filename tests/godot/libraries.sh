#!/usr/bin/env bash
# libraries.sh FOLDER checks what each of the add-on's libraries offers and what it needs. For those
# that cannot be run here, this is the only check.
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/../../scripts/common.sh"

need llvm
PATH=$(llvm-config --bindir):$PATH
cd "$1"
entry=bearing_godot_start

# is WANTED WHAT compares it with the words that it reads, in any order.
is() {
  local found
  found=$(tr -s ' ' '\n' | LC_ALL=C sort -u | xargs)
  [[ $found == "$1" ]] || fail "$2: expected \"$1\", found \"$found\""
}

for library in *.so; do
  llvm-nm -D --defined-only -j "$library" | is "$entry" "$library exports"
  llvm-objdump -p "$library" | awk '/NEEDED/ && !/ld-linux/ { print $2 }' | is "libc.so.6 libm.so.6" "$library needs"
  echo "$library needs $(llvm-objdump -p "$library" | grep -o 'GLIBC_[0-9.]*' | sort -V | tail -1)"
done

llvm-objdump -p bearing_godot.dll | awk '/DLL Name/ { print $3 }' | is "KERNEL32.dll msvcrt.dll" "Windows needs"

for processor in x86_64 arm64; do
  dump() { llvm-objdump --macho --arch="$processor" "$1" libbearing_godot.dylib; }
  dump --exports-trie | grep -ow "_$entry" | is "_$entry" "macOS on $processor exports"
  dump --private-headers | grep -A2 LC_LOAD_DYLIB | awk '$1 == "name" { print $2 }' |
    is /usr/lib/libSystem.B.dylib "macOS on $processor needs"
  dump --private-headers | awk '$1 == "minos" { print $2 }' | is 11.0 "The oldest macOS on $processor"
  # A symbol that is looked up at large would only be missed on loading.
  llvm-nm --arch="$processor" -mu libbearing_godot.dylib | grep -o '([a-z]* [^)]*)$' | is "(from libSystem)" "Imports on $processor"
done
# Apple's processors run nothing unsigned.
llvm-objdump --macho --arch=arm64 --private-headers libbearing_godot.dylib | grep -o LC_CODE_SIGNATURE |
  is LC_CODE_SIGNATURE "The signature on arm64"

# A fused multiply and add rounds once where other processors round twice, and the plays part.
for library in libbearing_godot.arm64.so libbearing_godot.dylib; do
  llvm-objdump -d --arch=arm64 "$library" | awk '/\tfn?m(add|sub|la|ls)/ { count++ } END { print count + 0 }' |
    is 0 "Fused operations in $library"
done

# wasm imports|exports FILE
wasm() { node -p "WebAssembly.Module.$1(new WebAssembly.Module(fs.readFileSync('$2'))).map((one) => one.name).join('\n')"; }
shared_memories() { obj2yaml "$1" | grep -c IS_SHARED || true; }

for library in *.wasm; do
  wasm exports "$library" | grep -v '^_\(_wasm\|emscripten\)_' | is "$entry" "$library exports"
  wasm imports "$library" | awk '/^(_Z|__cxa_|__cpp_|_Unwind|invoke_)/' | is __cxa_atexit "$library takes of the C++ runtime"
  echo "$library has $(wasm imports "$library" | wc -l) imports"
done
shared_memories bearing_godot.wasm | is 0 "Shared memories without threads"
shared_memories bearing_godot.threads.wasm | is 1 "Shared memories with threads"
