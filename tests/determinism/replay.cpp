// replay TAPE prints the hash of a recording. It needs the core alone, so it builds anywhere.
#include "tape.hpp"

int main(int count, char** arguments) {
  using namespace bearing::test;
  Tape::need(count == 2, "must be named");
  Source nothing;
  play(Tape(arguments[1], false), nothing);
}
