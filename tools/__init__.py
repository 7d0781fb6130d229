"""The generators, emulator, checkers and command line behind `./rung`."""
