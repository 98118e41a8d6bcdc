"""Being here, this file puts frozen.py on pytest's path."""
