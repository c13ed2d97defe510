#!/usr/bin/env bash
# Shows check_portable libraries that each need one version of one other library.
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/../../scripts/common.sh"

unset BEARING_LOCAL_BUILD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

while read -r library symbol_version wanted; do
  echo "$symbol_version { global: used; };" >versions
  echo 'void used(void) {}' | cc -xc - -shared -nostdlib -o theirs.so -Wl,-soname="$library",--version-script=versions
  echo 'void used(void); void ours(void) { used(); }' | cc -xc - -xnone theirs.so -shared -fPIC -nostdlib -o ours.so
  got=refused
  if (check_portable ours.so) 2>message; then got=passed; fi
  [[ $got == "$wanted" ]] || fail "A library that needs $symbol_version of $library was $got"
  [[ $got == passed ]] || grep -qF -e "$symbol_version" -e "$library" message || fail "No cause in: $(<message)"
done <<'END'
libc.so.6 GLIBC_2.4 passed
libc.so.6 GLIBC_2.35 passed
libc.so.6 GLIBC_2.36 refused
libc.so.6 GLIBC_ABI_DT_RELR refused
libm.so.6 GLIBC_2.38 refused
libstdc++.so.6 GLIBCXX_3.4.30 passed
libstdc++.so.6 GLIBCXX_3.4.31 refused
libstdc++.so.6 CXXABI_1.3.13 passed
libstdc++.so.6 CXXABI_1.3.14 refused
libgcc_s.so.1 GCC_13.0.0 refused
libfmt.so.9 GLIBC_2.4 refused
END
! (check_portable missing.so) 2>/dev/null || fail "A missing library passed"
