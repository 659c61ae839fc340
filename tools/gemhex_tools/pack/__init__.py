"""From the engine and the resources to resource files, C headers and finished games."""
