// Runs the bearing program in an empty folder.
#pragma once

#include <gtest/gtest.h>
#include <sys/wait.h>

#include <nlohmann/json.hpp>

#include "support/scratch.hpp"

namespace bearing::test {

struct Program : ::testing::Test {
  Program() { write("walk.toml", "duration = 1\nat = [{time = 0, move = [0, 1]}]\n"); }

  int run(const std::string& arguments, const std::string& before = "") {
    const std::string command = before + " '" BEARING_PROGRAM "' " + arguments + " >out 2>err";
    const int status = std::system(command.c_str());  // NOLINT(cert-env33-c): the shell sets limits
    out = read("out");
    err = read("err");
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  }

  [[nodiscard]] std::vector<nlohmann::json> trace() const {
    std::vector<nlohmann::json> steps;
    std::istringstream lines(out);
    for (std::string line; std::getline(lines, line);) steps.push_back(nlohmann::json::parse(line));
    return steps;
  }

  Scratch scratch;
  std::string out;
  std::string err;
};

}  // namespace bearing::test
