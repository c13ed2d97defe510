#!/usr/bin/env bash
# Builds each package, installs it in an empty folder and plays a small game with it. Run by
# scripts/test --all.
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/../../scripts/common.sh"

need git pkg-config chromium
need_dotnet
say "Packaging"
"$root/tests/packages/portable.sh"
for package in cpp js csharp; do packing "$root/scripts/package-$package"; done

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -r "$root"/tests/packages/* "$work"
cd "$work"

# The first game's output is what all the others must print.
play() {
  "${@:2}" >got
  if [[ ! -f wanted ]]; then
    cp got wanted
    for event in lock_acquired swing_ended "cut game" "lunging at 7" "locked on 7" "blending to 3"; do
      grep -q "$event" wanted || fail "The game had no $event"
    done
  fi
  diff wanted got || fail "$1 differs"
  echo "$1: the same bits"
}

say "Playing each package outside the checkout"
for kind in static shared; do
  mkdir "$kind"
  tar -xf "$root"/dist/bearing-"$version"-*-"$kind".tar.gz -C "$kind" --strip-components 1
  quietly cmake -S cpp -B "cpp-$kind" -G Ninja -DCMAKE_PREFIX_PATH="$work/$kind" -DCMAKE_CXX_FLAGS="-fno-exceptions -fno-rtti"
  quietly cmake --build "cpp-$kind"
  play "C++ from the $kind archive" "cpp-$kind/game"

  read -ra flags < <(PKG_CONFIG_PATH=$kind/lib/pkgconfig pkg-config --cflags --libs bearing-config)
  cc -std=c99 -pedantic -Wall -Wextra -Werror c/game.c "${flags[@]}" -o "c-$kind"
  play "C from the $kind archive" env LD_LIBRARY_PATH="$kind/lib" "./c-$kind"
done

# A repository of the files as they stand, so that uncommitted work is tested too.
git init -q repository
(cd "$root" && git ls-files -coz --exclude-standard | tar -c --null --ignore-failed-read -T -) | tar -x -C repository
git -C repository add -A
git -C repository -c user.name=test -c user.email=test@example.invalid commit -qm test
quietly cmake -S cpp -B cpp-git -G Ninja -DBEARING_URL="file://$work/repository" -DCMAKE_CXX_FLAGS="-O2 -ffast-math -fno-exceptions -fno-rtti"
quietly cmake --build cpp-git
play "C++ from git" cpp-git/game

echo '{}' >node/package.json
quietly npm install --prefix node "$root/dist/bearing-controller-$version.tgz"
play "JavaScript from npm pack" node node/game.mjs

say "The npm package through Vite and webpack, in Chromium"
quietly npm ci --prefix bundlers --ignore-scripts
quietly npm install --prefix bundlers --no-save --ignore-scripts "$root/dist/bearing-controller-$version.tgz"
node --test bundlers/bundlers.test.js

export NUGET_PACKAGES=$work/nuget
quietly dotnet build csharp --configuration Release --source "$root/dist" --output csharp-built
play "C# from the NuGet package" dotnet csharp-built/Game.dll
grep -q "Permission is hereby granted" "nuget/bearing/$version/licenses/toml++.txt" || fail "The NuGet package lacks toml++'s notice"

say "Programs written against a release"
cp -r "$root/tests/released" released
ln -s "$root/bindings/js/node_modules/@dimforge" node/node_modules/
for release in released/*/; do
  ln -s "$work/node/node_modules" "$release/node/"
  node "$release/node/game.mjs" "$release/files"
  if [[ -f $release/node/types.mts ]]; then
    "$root/bindings/js/node_modules/.bin/tsc" --noEmit --strict --skipLibCheck --module nodenext "$release/node/types.mts"
  fi
  quietly dotnet build "$release/csharp" --configuration Release --source "$root/dist" --output "$release/built"
  dotnet "$release/built/Game.dll" "$release/files"
done

say "The manual's examples"
example() { awk -v start="\`\`\`$2" '$0 == start { on = 1; next } on && /^```/ { exit } on' "$root/docs/$1.md"; }
circles() { "$@" | tail -n 1 | grep "^target 1, facing -[78]" || fail "The manual's example did not circle: $*"; }
example packages c | cc -xc - "${flags[@]}" -o c-manual
circles env LD_LIBRARY_PATH=shared/lib ./c-manual
example javascript js >node/game.mjs
circles node node/game.mjs
rm csharp/*Checks.cs
cp unity/Names.cs csharp/
example csharp csharp >csharp/Game.cs
quietly dotnet build csharp --configuration Release --source "$root/dist" --output csharp-built
circles dotnet csharp-built/Game.dll

say "The npm package's own tests, and the demo in Chromium"
cd "$root/bindings/js"
for file in test/*.test.js; do node --test "$file"; done

say "The oldest three.js and Rapier of the peer ranges, and the first three.js whose batches can be read"
with_peers() { BEARING_THREE=$1 BEARING_RAPIER=rapier-oldest node --import ./test/peers/use.js "test/$2.test.js"; }
for name in mesh-world mesh-body rapier third-person third-person-body directing; do with_peers three-oldest "$name"; done
with_peers three-first-batches mesh-world

say "The body's course among meshes, and in Rapier"
course=$root/build/test/bin/course
[[ -x $course ]] || fail "$course is not built; run scripts/test first"
for kind in meshes rapier rapier-meshes; do
  "$course" write "$work/$kind"
  node course/run.js "$kind" "$work/$kind"
  "$course" judge "$work/$kind"
done
