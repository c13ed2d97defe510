// Client prediction. A peer's inputs arrive late, so this machine guesses that they have not
// changed, and when the truth comes it rolls back and plays forward again.
#include <array>
#include <bearing/bearing.hpp>
#include <cstdio>

namespace {

constexpr int frames = 600;
constexpr int delay = 6;
constexpr std::array enemies{bearing::Target{1, {0, 1.5F, -6}}};

// All that must be rolled back: the controller's state, and the game's own body.
struct Snapshot {
  bearing::State state;
  bearing::Vec3 feet;
};

Snapshot step(bearing::Controller& player, Snapshot now, const bearing::Input& input) {
  player.restore(now.state);
  const bearing::Motion motion = player.step(1.0F / 60, input, {now.feet, enemies});
  now.feet.x += motion.displacement.x;
  now.feet.z += motion.displacement.z;
  player.place_camera(now.feet);
  return {player.state(), now.feet};
}

bearing::Input what_the_peer_did(int frame) {
  return {.move = {frame % 140 < 90 ? 1.0F : -0.6F, frame % 70 < 20 ? 0.5F : 0},
          .lock_on = frame % 250 == 0,
          .dodge = frame % 110 == 55};
}

}  // namespace

int main() {
  bearing::Controller peer;
  bearing::Controller here;
  Snapshot truth;
  Snapshot confirmed;  // After the last input that has arrived.
  bearing::Input guess;
  int wrong_guesses = 0;

  for (int frame = 0; frame < frames + delay; ++frame) {
    if (frame < frames) truth = step(peer, truth, what_the_peer_did(frame));
    if (frame >= delay) {
      const bearing::Input arrived = what_the_peer_did(frame - delay);
      confirmed = step(here, confirmed, arrived);
      guess = {.move = arrived.move, .look = arrived.look};  // Sticks stay; presses do not repeat.
    }
    Snapshot drawn = confirmed;
    for (int ahead = 0; ahead < delay; ++ahead) drawn = step(here, drawn, guess);
    if (frame < frames && drawn.feet != truth.feet) ++wrong_guesses;
  }

  const bool same = bearing::save_state(confirmed.state) == bearing::save_state(truth.state) &&
                    confirmed.feet == truth.feet;
  std::printf("%d of %d frames were drawn from a wrong guess. With every input in, the bytes %s.\n",
              wrong_guesses, frames, same ? "are the same" : "DIFFER");
  return same ? 0 : 1;
}
