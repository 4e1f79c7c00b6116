// Nim as a contest entry would solve it: the measure for reading input.
#include <cstdint>
#include <iostream>

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  std::uint64_t nim_sum = 0;
  for (std::uint64_t heap = 0; std::cin >> heap;) nim_sum ^= heap;
  std::cout << (nim_sum != 0 ? "first" : "second") << '\n';
}
