"""The network's layers and heads, as plain torch modules.

Two kinds of name in this package are part of the checkpoint format, and must not change:

- The attribute name of each submodule, parameter and buffer is a `state_dict` key and a node name in exports. The
  order in which parameters are registered is the order of the stored optimizer state.
- The constructor parameters of the YAML blocks (`PIC`, `GCAM`, `CIGAM`, `ResConv`, `InvertedResidual`), with their
  order and defaults, and the fields of `HeadConfig` are keys of model YAMLs, which checkpoints contain.

Shape legend:
    B: batch size.
    C: channels.
    H, W: height and width of a feature map, in cells.
    G: groups of a PIC block.
    S: sampling points per group.
    L: feature pyramid levels.
    N: anchor points (cell centers) of all levels.
    R: regions of interest (RoIs) per image.
    P: sampling points per RoI.
    K: DOP template points.
"""
