import numpy as np
import pytest
from matplotlib.figure import Figure

from pick_net.visualization.drawing import add_legend
from pick_net.visualization.figures import format_figure_labels, save_figure
from pick_net.visualization.fonts import select_font


@pytest.mark.parametrize("names", [("vélo", "völo"), ("а", "ж"), ("船", "车"), ("ร", "ถ")], ids=ascii)
def test_add_legend_draws_different_names_differently(names):
    first_legend, second_legend = (add_legend(np.zeros((8, 200, 3), np.uint8), {0: name}) for name in names)
    assert not np.array_equal(first_legend, second_legend)


def test_select_font_escapes_only_missing_characters():
    assert select_font("vélo судно \u0378")[1] == "vélo судно \\u0378"


@pytest.mark.filterwarnings("error:Glyph")
def test_save_figure_with_non_ascii_labels_has_no_missing_glyph(tmp_path):
    figure = Figure(figsize=(2, 1))
    figure.text(0, 0, " ".join(format_figure_labels(["vélo", "судно", "船"])))
    save_figure(figure, tmp_path / "plots/a.png", dpi=50)
    assert (tmp_path / "plots/a.png").exists()
