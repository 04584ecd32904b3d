from pick_net.utils.tables import format_table


def test_format_table_aligns_first_column_left_and_others_right():
    assert format_table([["class", "n"], ["car", 120]]) == "class    n\ncar    120"
