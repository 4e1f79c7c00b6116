#include <gtest/gtest.h>

#include <cstdlib>

int main(int argc, char** argv) {
  setenv("RC_PARAMS", "seed=1 max_success=200", 0);  // unless RapidCheck was given others
  testing::InitGoogleTest(&argc, argv);
  return RUN_ALL_TESTS();
}
