"""Operations on rotated boxes and tiles."""
