"""`python -m nimber` runs the command that was installed with the package."""
import os
import sys
from importlib.metadata import files

program = next(file for file in files("nimber") or [] if file.name == "nimber").locate()
os.execv(program, ["nimber", *sys.argv[1:]])
