// All of Bearing.
#pragma once

#include "bearing/axes.hpp"
#include "bearing/controller.hpp"
#include "bearing/save.hpp"
