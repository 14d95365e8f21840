"""The rules of the box: pure, deterministic and free of I/O."""
