"""One recipe a language, each exposing `build(sources: Path) -> Lists`."""
