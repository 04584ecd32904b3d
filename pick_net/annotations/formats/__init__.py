"""One module for each family of label formats. `pick_net.annotations.registry` lists them."""
