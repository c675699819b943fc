"""The bundled course: a folder for each unit."""
