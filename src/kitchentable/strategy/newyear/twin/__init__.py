"""The rules once more, on records, so that they can be compiled. Tests hold them to the referee, step for step."""
