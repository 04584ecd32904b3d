"""Post-processing: from the candidates of each tile to one detection per object."""
