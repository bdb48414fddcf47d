"""The edge of the file system: shipped files, YAML with line numbers and whole-or-nothing writes."""
