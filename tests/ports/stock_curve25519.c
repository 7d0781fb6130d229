/* Stands in for the definitions that MCUboot's Zephyr build always compiles. They refuse all. */
int ED25519_verify(void) {
  return 0;
}

int X25519(void) {
  return 0;
}
